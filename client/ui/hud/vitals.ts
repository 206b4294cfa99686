import type { ColourName } from "../../../core/content/palette.ts";
import type { Status } from "../../../core/protocol/status.ts";
import type { HeartSlotOp, Rect } from "../../../core/protocol/ui.ts";
import type { Painter } from "../painter.ts";
import { firstThatFits } from "../words.ts";

/** How wide a heart is, and how far it is from one to the next. */
interface HeartSize {
  readonly width: number;
  readonly pitch: number;
}

const ICON_PX = 5;
const ICON_SIZE: HeartSize = { width: ICON_PX, pitch: ICON_PX + 1 };
/** Kept after the hearts for shields that have to be counted. */
const SHIELD_COUNT_COLS = 2;
/** Three pixels are too few to draw a heart in, so a low or a full HUD writes them: on tiles, or bare if they are many. */
const WRITTEN_SIZES: readonly HeartSize[] = [
  { width: 3, pitch: 4 },
  { width: 1, pitch: 2 },
  { width: 1, pitch: 1 },
];

/** For more hearts than can be written: one slice of a bar each, short if lost and raised if a shield. */
function drawHeartBar(
  ui: Painter,
  area: Rect,
  { hearts, maxHearts, shield }: Status,
  { width, pitch }: HeartSize,
): HeartSlotOp {
  for (let index = 0; index < maxHearts + shield; index++) {
    const full = pitch === 1 && index % 2 === 1 ? "red2" : "red3";
    const colour = index >= maxHearts ? "blue4" : index < hearts ? full : "stone1";
    const height = index >= maxHearts ? area.height - 1 : index < hearts ? area.height : 1;
    const y = index >= maxHearts ? area.y : area.y + area.height - height;
    ui.fill({ x: area.x + index * pitch, y, width, height }, colour);
  }
  return { op: "heart-slot", ...area, x: area.x + (Math.min(hearts, maxHearts) - 1) * pitch, width, pitch };
}

/** Partial healing fills the next heart from below. */
function drawHeartIcons(ui: Painter, area: Rect, { hearts, maxHearts, shield, mend }: Status): HeartSlotOp {
  const [y, pitch] = [area.y + ((area.height - ICON_PX) >> 1), ICON_SIZE.pitch];
  for (let index = 0; index < maxHearts + shield; index++) {
    const x = area.x + index * pitch;
    if (index >= maxHearts) ui.sprite("hud.shield", x, y);
    else ui.sprite("hud.heart", x, y, { frame: index < hearts ? 0 : 1 });
    if (index === hearts && index < maxHearts && mend > 0) {
      const height = Math.ceil((mend * (ICON_PX - 1)) / 100);
      ui.sprite("hud.heart", x, y, {
        opacity: 150,
        clip: { x, y: y + ICON_PX - height, width: ICON_PX, height },
      });
    }
  }
  return { op: "heart-slot", x: area.x + (hearts - 1) * pitch, y, width: ICON_PX, height: ICON_PX, pitch };
}

/** In the area's last whole row, and on a taller tile if there is room. Partial healing is a line over the next heart. */
function writeHearts(
  ui: Painter,
  area: Rect,
  { hearts, maxHearts, shield, mend }: Status,
  { width, pitch }: HeartSize,
): HeartSlotOp {
  const y = (area.y + area.height - 2) & ~1;
  const isTiled = width > 1;
  const rim = Number(isTiled && area.height >= ICON_PX);
  for (let index = 0; index < maxHearts + shield; index++) {
    const x = area.x + index * pitch;
    const [sign, bare, tile, onTile] =
      index >= maxHearts
        ? (["■", "blue4", "blue3", "white"] as const)
        : index < hearts
          ? (["♥", "red3", "red3", "white"] as const)
          : (["♥", "stone1", "stone0", "stone2"] as const);
    if (isTiled) ui.fill({ x, y: y - rim, width, height: 2 + 2 * rim }, tile);
    ui.text(x + (width >> 1), y / 2, sign, isTiled ? onTile : bare);
    if (index === hearts && index < maxHearts && mend > 0)
      ui.fill({ x, y: y - 1 - rim, width: Math.ceil((mend * width) / 100), height: 1 }, "red2");
  }
  return { op: "heart-slot", x: area.x + (hearts - 1) * pitch, y, width, height: 2, pitch };
}

/**
 * Hearts as large as fits. Shields come and go, so they have no say in that: they follow at the same size if they
 * can, and are counted if not. Returns where the last full heart is.
 */
export function drawHearts(ui: Painter, area: Rect, status: Status): HeartSlotOp {
  const widthOf = (count: number, { width, pitch }: HeartSize): number => (count - 1) * pitch + width;
  const room = area.width - SHIELD_COUNT_COLS;
  const maxHearts = Math.min(status.maxHearts, room);
  const isTall = area.height >= ICON_PX;
  const shaped = [...(isTall ? [ICON_SIZE] : []), ...WRITTEN_SIZES].find(
    (each) => widthOf(status.maxHearts, each) <= room,
  );
  const barPitch = Math.floor((room + 1) / maxHearts);
  const size = shaped ?? { width: Math.max(barPitch - 1, 1), pitch: barPitch };
  const draw = shaped === ICON_SIZE ? drawHeartIcons : shaped ? writeHearts : drawHeartBar;
  if (widthOf(maxHearts + status.shield, size) <= area.width)
    return draw(ui, area, { ...status, maxHearts }, size);

  const start = Math.min(widthOf(maxHearts, size) + 1, room);
  const count = firstThatFits(area.width - start, `■${status.shield}`, `${status.shield}`);
  ui.text(area.x + start, (area.y + area.height - 2) >> 1, count, "blue4");
  return draw(ui, area, { ...status, maxHearts, shield: 0 }, size);
}

/** A short bar for each dash charge, the next one filling, and then a gold one for the special. Returns where they end. */
export function drawCharges(
  ui: Painter,
  area: Rect,
  { dashes, maxDashes, dashRecharge, specialCharge }: Status,
): number {
  const width = Math.max(Math.min(Math.floor((area.width + 1) / (maxDashes + 1)) - 1, 5), 1);
  const drawBar = (nth: number, percent: number, full: ColourName, filling: ColourName): void => {
    const bar = { ...area, x: area.x + nth * (width + 1), width };
    ui.fill(bar, "stone0");
    ui.fill(
      { ...bar, width: Math.floor((width * Math.min(percent, 100)) / 100) },
      percent >= 100 ? full : filling,
    );
  };
  for (let nth = 0; nth < maxDashes; nth++)
    drawBar(nth, nth < dashes ? 100 : nth === dashes ? dashRecharge : 0, "teal4", "teal2");
  if (specialCharge !== null) drawBar(maxDashes, specialCharge, "gold2", "gold0");
  return area.x + (maxDashes + 1) * (width + 1);
}

export function drawXp(ui: Painter, line: Rect, { xp, nextXp }: Status): void {
  ui.fill(line, "stone0");
  ui.fill({ ...line, width: Math.floor(line.width * Math.min(xp / nextXp, 1)) }, "blue3");
}
