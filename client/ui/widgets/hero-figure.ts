import { spriteSize } from "../../../core/art/sprites.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { centred, type Painter } from "../painter.ts";

/** The side of a square that holds any hero's figure. */
export const FIGURE_PX = 14;
const ICON_PX = 8;
const IN_SHADOW = { tint: PALETTE.black, tintAmount: 190 };

function idleOf(hero: string): string {
  return `${HEROES.get(hero).sheet}.idle`;
}

/** Stands in the square whose top left corner is given. A hero who is `locked` is in shadow. */
export function drawHeroFigure(
  ui: Painter,
  hero: string,
  x: number,
  y: number,
  { scale = 1, locked = false } = {},
): void {
  const { width, height } = spriteSize(idleOf(hero));
  const [left, top] = [x + scale * centred(FIGURE_PX, width), y + scale * (FIGURE_PX - height)];
  ui.sprite(idleOf(hero), left, top, { scale, ...(locked && IN_SHADOW) });
}

/** Head and shoulders, at the size of an icon. */
export function drawHeroIcon(ui: Painter, hero: string, x: number, y: number): void {
  const clip = { x, y, width: ICON_PX, height: ICON_PX };
  ui.sprite(idleOf(hero), x + centred(ICON_PX, spriteSize(idleOf(hero)).width), y - 1, { clip });
}
