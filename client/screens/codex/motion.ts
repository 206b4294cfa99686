import type { Painter } from "../../ui/painter.ts";
import type { Context } from "../navigation/context.ts";

/** Whether the player has asked for less motion, of their system or by turning shake off. */
export function prefersStillness({ store }: Context, ui: Painter): boolean {
  return ui.still || store.save.settings.shake === false;
}
