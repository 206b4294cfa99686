import { CRACK } from "../../../core/content/dungeon/props.ts";
import { distance, nearest } from "../../../core/math/angle.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { Picture, PropView } from "../../../core/protocol/picture.ts";
import { ticks } from "../../../core/protocol/units.ts";
import { AT_CRACK_PX } from "../room/crack.ts";
import { sentenceLines } from "./text-block.ts";
import type { TextLayout } from "./text-layout.ts";

const HINTS: Readonly<Record<string, string>> = {
  urn: "Strike it at an enemy",
  "powder-keg": "Strike it away: it explodes",
  "oil-jar": "Strike it away: it burns",
  [CRACK]: "This wall is hollow. Strike it",
};
const HINT_TICKS = ticks(5);
const NEAR_PX = 34;
/** Any nearer to an enemy, and the words would seem to be about it. */
const CLEAR_PX = 16;
const LAST_FLOOR = 2;

/**
 * Says what can be struck, beside the nearest such thing. A loose prop is explained until one of its kind has been
 * struck or the words have had their time, and a crack whenever the hero walks up to it.
 */
export class PropHints {
  /** By kind. */
  readonly #shownTicks = new Map<string, number>();
  #subject: PropView | undefined;

  observe({ props, hero, enemies, room, sealed }: Picture, events: readonly GameEvent[]): void {
    for (const { type, kind } of events)
      if (type === "kick" || type === "shatter") this.#shownTicks.set(kind, HINT_TICKS);
    const isDue = (prop: PropView): boolean =>
      prop.state === "still" &&
      (prop.kind === CRACK
        ? !sealed && distance(hero, prop) <= AT_CRACK_PX
        : sealed &&
          room.floor <= LAST_FLOOR &&
          (this.#shownTicks.get(prop.kind) ?? 0) < HINT_TICKS &&
          distance(hero, prop) <= NEAR_PX &&
          enemies.every((enemy) => distance(enemy, prop) > CLEAR_PX));
    const due = props.filter(isDue);
    // It stays with one prop, so that the words do not jump about.
    this.#subject = due.find(({ id }) => id === this.#subject?.id) ?? nearest(hero, due);
    const kind = this.#subject?.kind;
    if (kind) this.#shownTicks.set(kind, (this.#shownTicks.get(kind) ?? 0) + 1);
  }

  draw(layout: TextLayout): void {
    const prop = this.#subject;
    const hint = prop && HINTS[prop.kind];
    if (!hint || (prop.kind !== CRACK && !layout.shows(prop))) return;
    const downs = prop.kind === CRACK ? [12, -12, 24, -24, 36, -36] : [-11, 8];
    const places = downs.map((down) => ({ x: prop.x, y: prop.y + down }));
    layout.write(places, sentenceLines(hint, "gold3", layout.view));
  }
}
