import type { Picture, RoomChangeView } from "../../../../core/protocol/picture.ts";
import type { LooseLetters } from "../loose-letters.ts";
import { ErasedFloor } from "./erased-floor.ts";
import type { TextPage } from "./page.ts";
import { drawScrollingPage } from "./scrolling-page.ts";
import { TypedWalls } from "./typed-walls.ts";

function ofKind({ changes }: Picture, wanted: string): RoomChangeView[] {
  return changes.filter(({ kind }) => kind === wanted);
}

/** What the last bosses do to the ground of one room. */
export class TerminalAttacks {
  readonly #walls = new TypedWalls();
  readonly #erased = new ErasedFloor();

  observe(picture: Picture, letters: LooseLetters): void {
    this.#walls.observe(ofKind(picture, "typed"), letters);
    this.#erased.observe(ofKind(picture, "erased"));
  }

  /** Each is laid before the next is drawn, which may cover it. */
  drawGround(page: TextPage, picture: Picture): void {
    const [scroll] = ofKind(picture, "scroll");
    if (scroll) drawScrollingPage(page, scroll);
    page.glyphs.lay();
    this.#erased.drawGround(page, ofKind(picture, "erased"));
    page.glyphs.lay();
  }

  /** Over friendly effects, as telegraphs and props are. */
  drawHazards(page: TextPage, picture: Picture): void {
    this.#walls.draw(page, ofKind(picture, "typed"));
    page.glyphs.lay();
    this.#erased.drawWarning(page, ofKind(picture, "erased"));
    page.glyphs.lay();
  }
}
