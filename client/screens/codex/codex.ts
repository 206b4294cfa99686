import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";

export function codexScreen({ go }: Context, leave = go.title): Screen {
  return {
    name: "codex",
    backdrop: "none",
    press: (action) => action === "back" && leave(),
    draw: (ui) => void ui.text(1, 1, "INTRO(1)", "white"),
  };
}
