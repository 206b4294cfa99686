import type { Status } from "../../worker/contract/status.ts";
import type { View } from "../../worker/contract/ui.ts";
import type { Grid } from "../../worker/contract/units.ts";
import { drawHud } from "../ui/hud/hud.ts";
import { Painter } from "../ui/painter.ts";

/** The answer to a benchmark frame: the game's own HUD if the scene has a status, and otherwise nothing. */
export function hudView(grid: Grid, status: Status | null): View {
  const ui = new Painter(grid, 0);
  if (status) drawHud(ui, status);
  return { serial: 0, backdrop: "run", hudRows: ui.hudRows, ops: ui.ops, animating: false };
}
