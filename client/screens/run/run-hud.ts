import { rankOf } from "../../../core/rules/pacts.ts";
import type { Run } from "../../run/run.ts";
import { drawHud } from "../../ui/hud/hud.ts";
import type { Painter } from "../../ui/painter.ts";

export function drawRunHud(ui: Painter, { status, standing, spec }: Run): void {
  if (status) drawHud(ui, status, { race: standing, tier: rankOf(spec.loadout) });
}
