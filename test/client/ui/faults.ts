import { hasSprite, spriteSize } from "../../../core/art/sprites.ts";
import { PALETTE_COLOURS } from "../../../core/content/palette.ts";
import { textWidth } from "../../../core/protocol/text.ts";

function rectOf(op) {
  if (op.op === "text") return { x: op.col, y: op.row * 2, width: textWidth(op.text), height: 2 };
  if (op.op !== "sprite") return op;
  const { width, height } = spriteSize(op.id);
  return op.clip ?? { x: op.x, y: op.y, width: width * (op.scale ?? 1), height: height * (op.scale ?? 1) };
}

const meet = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const holds = (a, b) =>
  a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;

/** What lies over the last veil, which is what the player is meant to read. */
function topLayer(ops) {
  return ops
    .slice(ops.findLastIndex((op) => op.op === "dim" && !op.area) + 1)
    .filter((op) => op.op !== "dim" && op.op !== "heart-slot");
}

/** All that is off the grid or the palette, and all text that is not alone on one solid panel. */
export function faultsIn(ops, { cols, rows }) {
  const screen = { x: 0, y: 0, width: cols, height: rows * 2 };
  const layer = topLayer(ops);
  return layer.flatMap((op, index) => {
    const name = op.text ?? op.id ?? "a panel";
    if (op.op === "sprite" && !hasSprite(op.id)) return [`${name} does not exist`];
    const rect = rectOf(op);
    if (![rect.x, rect.y, rect.width, rect.height].every(Number.isInteger))
      return [`${name} is between pixels`];
    if ([op.colour, op.tint].some((rgb) => rgb && !PALETTE_COLOURS.includes(rgb)))
      return [`${name} is off the palette`];
    if (!op.clip && !holds(screen, rect)) return [`${name} is off the grid`];
    if (op.op !== "text") return [];
    const panel = layer.findLastIndex((each, at) => at < index && each.op === "panel" && holds(each, rect));
    if (layer[panel]?.colour !== op.background) return [`${name} is off its panel`];
    const other = layer.find((each, at) => at > panel && at !== index && meet(rectOf(each), rect));
    return other ? [`${name} meets ${other.text ?? other.id ?? "a panel"}`] : [];
  });
}
