import { ACTIONS, type Action, type FightButton } from "../protocol/actions.ts";
import type { ControlsHelpLine } from "../protocol/ui.ts";
import type { HeroRule } from "./heroes.ts";

/** A button that does something else for one hero. */
interface HeroButton {
  readonly rule: HeroRule;
  readonly action: FightButton;
  readonly name: string;
  /** Its button on a touch screen, if that changes too. */
  readonly touch?: { readonly name: string; readonly icon: readonly string[] };
}

const HERO_BUTTONS: readonly HeroButton[] = [
  {
    rule: "shield",
    action: "dash",
    name: "Shield",
    touch: { name: "Shield button", icon: ["######", "######", "######", "######", ".####.", "..##.."] },
  },
  {
    rule: "only-relics",
    action: "attack",
    name: "Ring",
    touch: {
      name: "Bell button",
      icon: ["...##...", "..####..", ".######.", ".######.", ".######.", "########", "........", "...##..."],
    },
  },
  { rule: "only-relics", action: "special", name: "Peal" },
];

export function heroButton(rule: HeroRule, action: Action): HeroButton | undefined {
  return HERO_BUTTONS.find((button) => button.rule === rule && button.action === action);
}

/** A line of the controls, in the words that are true for a hero with this rule. */
export function helpLineFor(rule: HeroRule, line: ControlsHelpLine): ControlsHelpLine {
  const button = HERO_BUTTONS.find((each) => each.rule === rule && ACTIONS[each.action].name === line.action);
  if (!button) return line;
  const isTouched = line.keys === ACTIONS[button.action].touch?.name;
  return { action: button.name, keys: (isTouched && button.touch?.name) || line.keys };
}
