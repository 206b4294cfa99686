import { startingBuild, unlockedWeapons } from "../../worker/content/build.ts";
import { hasSprite } from "../../worker/content/sprites.ts";
import { WEAPONS } from "../../worker/content/weapons.ts";
import { type Loadout, specOf } from "../../worker/contract/run.ts";
import type { Face } from "../progression/face.ts";
import { weaponFacts } from "../progression/preview.ts";
import { loadoutOf } from "../progression/shop.ts";
import { drawHints, drawWarning } from "../ui/bars.ts";
import { STONE } from "../ui/frame.ts";
import { Hand } from "../ui/hand.ts";
import type { Context } from "./context.ts";
import type { Screen } from "./screen.ts";

function weaponFace(loadout: Loadout): Face {
  const { id, name, description } = WEAPONS.get(loadout.weapon);
  const icon = `icon.${id}`;
  const portrait = hasSprite(`portrait.${id}`) ? `portrait.${id}` : icon;
  const facts = weaponFacts(startingBuild(loadout));
  return { name, description, icon, portrait, rarity: "common", noun: "weapon", tag: "", facts };
}

export function weaponSelectScreen(context: Context): Screen {
  const { go, store } = context;
  const loadout = loadoutOf(store.save);
  const weapons = unlockedWeapons(loadout.upgrades);
  const hand = new Hand({
    title: "Choose Your Weapon",
    trim: STONE,
    faces: weapons.map((weapon) => weaponFace(specOf("", { ...loadout, weapon }).loadout)),
    dealtAt: context.now(),
    pick(index) {
      void store.change((save) => ({ ...save, weapon: weapons[index] ?? save.weapon }));
      go.play();
    },
  });
  hand.selected = weapons.indexOf(loadout.weapon);

  return {
    name: "weapon-select",
    backdrop: "still",
    press(action) {
      if (action === "back") go.title();
      else if (action === "down" && hand.pages > 1) hand.turnPage();
      else hand.press(action === "dash" ? "confirm" : action);
    },
    draw(ui) {
      ui.veil(140);
      hand.draw(ui);
      drawHints(ui, [
        { keys: { text: "← →" }, label: "Choose" },
        ...(hand.pages > 1 ? [{ keys: { text: "↓" }, label: "More", click: () => hand.turnPage() }] : []),
        { keys: "confirm", label: "Descend", click: () => hand.press("confirm") },
        { keys: "back", label: "Back", click: go.title },
      ]);
      drawWarning(ui, context.warning);
    },
  };
}
