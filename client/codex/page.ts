// What a page of the codex holds, whatever grid it is laid out on.

export interface PageLink {
  /** A page's id. */
  readonly to: string;
  readonly label: string;
  /** Written beside it, in a grid or a list. */
  readonly note?: string;
}

export type PageBlock =
  /** A `hand` paragraph is a scrap of the story, and ends in a cursor. */
  | { readonly is: "text" | "faint" | "command" | "hand"; readonly text: string }
  | { readonly is: "terms"; readonly terms: readonly (readonly [term: string, meaning: string])[] }
  /** Links one after another, in columns, or one to a line. */
  | { readonly is: "flow" | "grid" | "list"; readonly links: readonly PageLink[] };

export interface PagePart {
  readonly heading: string;
  readonly blocks: readonly PageBlock[];
}

export interface ManualPage {
  /** Such as "skeleton(6)". */
  readonly label: string;
  /** The middle of its header. */
  readonly volume: string;
  readonly sprite?: string | undefined;
  readonly margin?: string | undefined;
  readonly parts: readonly PagePart[];
}

/** A part, or none if it would be empty. A string is a paragraph. */
export function part(heading: string, ...given: (PageBlock | string | false | undefined)[]): PagePart[] {
  const blocks = given
    .flatMap((block): PageBlock[] =>
      typeof block === "string" ? [{ is: "text", text: block }] : block ? [block] : [],
    )
    .filter(
      (block) => ("text" in block ? block.text : "terms" in block ? block.terms : block.links).length > 0,
    );
  return blocks.length > 0 ? [{ heading, blocks }] : [];
}
