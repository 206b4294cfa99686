import type { UiOp } from "../../core/protocol/ui.ts";
import type { Grid } from "../../core/protocol/units.ts";
import { type Canvas, OPAQUE } from "./canvas.ts";

/** Draws the main thread's operations over whatever the frame holds. */
export function drawUi(canvas: Canvas, ops: readonly UiOp[], { cols, rows }: Grid): void {
  const { raster } = canvas;
  const screen = { x: 0, y: 0, width: cols, height: 2 * rows };
  for (const op of ops) {
    const clip = (op.op === "sprite" && op.clip) || screen;
    raster.clip(clip.x, clip.y, clip.width, clip.height);
    switch (op.op) {
      case "panel":
        raster.eraseText(op.x, op.y, op.width, op.height);
        raster.rect(op.x, op.y, op.width, op.height, op.colour, OPAQUE);
        break;
      case "text":
        raster.text(op.col, op.row, op.text, op.colour, op.background);
        break;
      case "sprite": {
        const { handle, width, height } = canvas.frame(op.id, op.frame);
        raster.eraseText(op.x, op.y, width * (op.scale ?? 1), height * (op.scale ?? 1));
        raster.sprite(handle, op.x, op.y, op);
        break;
      }
      case "heart-slot":
        canvas.overHud?.(op);
        break;
      case "dim": {
        const { x, y, width, height } = op.area ?? screen;
        raster.rect(x, y, width, height, op.colour ?? 0, op.amount);
      }
    }
  }
}
