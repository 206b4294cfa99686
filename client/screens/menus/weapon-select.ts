import { hasSprite } from "../../../core/art/sprites.ts";
import { MOVESETS } from "../../../core/content/combat/movesets.ts";
import { WEAPONS } from "../../../core/content/combat/weapons.ts";
import { GENERATOR_VERSION, type Loadout, specOf } from "../../../core/protocol/run.ts";
import { SEED_SYMBOLS, seedFromSymbols } from "../../../core/protocol/seed.ts";
import { wrap } from "../../../core/protocol/text.ts";
import { startingBuild, unlockedWeapons } from "../../../core/rules/build.ts";
import { addedByTier } from "../../../core/rules/pacts.ts";
import { ownPlan } from "../../career/plan.ts";
import { loadoutOf, topTier } from "../../career/shop.ts";
import { CardPicker } from "../../ui/cards/card-picker.ts";
import type { CardText } from "../../ui/cards/card-text.ts";
import { weaponFacts } from "../../ui/cards/preview.ts";
import type { Painter } from "../../ui/painter.ts";
import { drawHints, drawStrip, drawWarning } from "../../ui/widgets/bars.ts";
import { STONE } from "../../ui/widgets/frame.ts";
import { wrapIndex } from "../../ui/widgets/lists.ts";
import type { Context } from "../navigation/context.ts";
import { openDialog } from "../navigation/dialog.ts";
import type { Screen } from "../navigation/screen.ts";

/** An older generator gave this seed other floors. If the player's best is on those, they choose which to play. */
function playSeed(context: Context, seed: string): void {
  const { go, store, ghosts } = context;
  const generator = ghosts.generatorOfBest(seed) ?? GENERATOR_VERSION;
  const play = (version: number) => (): void => go.play(ownPlan(store.save, seed, version));
  if (generator === GENERATOR_VERSION) {
    play(generator)();
    return;
  }
  openDialog(context, {
    name: "older-floors",
    title: "Your Best Is on Older Floors",
    paragraphs: ["This seed gives other floors than it did in the release that your best run is from."],
    dismiss: "Back",
    choices: [
      { label: "Race It There", choose: play(generator) },
      { label: "Play Today's Floors", choose: play(GENERATOR_VERSION) },
    ],
  });
}

function weaponText(loadout: Loadout): CardText {
  const { id, name, description } = WEAPONS.get(loadout.weapon);
  const icon = `icon.${id}`;
  const portrait = hasSprite(`portrait.${id}`) ? `portrait.${id}` : icon;
  const facts = weaponFacts(startingBuild(loadout));
  const traits = [{ label: "Special", to: MOVESETS.get(id).special.name, colour: "gold2" } as const];
  return { name, description, icon, portrait, rarity: "common", noun: "weapon", tag: "", traits, facts };
}

function movesText(weapon: string): [special: string, others: string] {
  const { special, description } = MOVESETS.get(weapon);
  return [`${special.name}: ${special.description}`, description];
}

function tierText(tier: number): string {
  return `Tier ${tier}${tier > 1 ? " adds" : ""}: ${addedByTier(tier)?.description ?? "The ordinary game."}`;
}

export function weaponSelectScreen(context: Context, seed?: string): Screen {
  const { go, store, host } = context;
  const leave = (): void => {
    host.forgetLink?.();
    go.title();
  };
  const loadout = loadoutOf(store.save);
  const weapons = unlockedWeapons(loadout.upgrades);
  const tiers = topTier(store.save) + 1;
  let { tier } = loadout;
  const stepTier = (by: number): number => (tier = wrapIndex(tier + by, tiers));
  const tierRows = (ui: Painter): number => (tiers > 1 ? ui.warningRows : 0);
  /** Enough for any weapon's moves, so that the cards keep their place. A phone has none to spare. */
  const movesRows = (ui: Painter): number =>
    ui.narrow || ui.touch
      ? 0
      : Math.max(...weapons.map((id) => movesText(id).flatMap((line) => wrap(line, ui.cols)).length)) +
        Number(ui.rows >= 36);
  const picker = new CardPicker({
    title: seed ? `Choose Your Weapon · Seed ${seed}` : "Choose Your Weapon",
    trim: STONE,
    texts: weapons.map((weapon) => weaponText(specOf("", { ...loadout, weapon }).loadout)),
    dealtAt: context.now(),
    reservedRows: (ui) => tierRows(ui) + movesRows(ui),
    pick(index) {
      void store.change((save) => ({ ...save, tier, weapon: weapons[index] ?? save.weapon }));
      playSeed(context, seed ?? seedFromSymbols(host.randomBytes(SEED_SYMBOLS)));
    },
  });
  picker.selected = weapons.indexOf(loadout.weapon);

  return {
    name: "weapon-select",
    backdrop: "still",
    press(action) {
      if (action === "back") leave();
      else if (tiers > 1 && (action === "up" || action === "down")) stepTier(action === "up" ? 1 : -1);
      else picker.press(action === "dash" ? "confirm" : action);
    },
    draw(ui) {
      ui.veil(140);
      picker.draw(ui);
      drawHints(ui, [
        { keys: { text: "← →" }, label: "Choose" },
        ...(tiers > 1 ? [{ keys: { text: "↑ ↓" }, label: "Tier", click: () => stepTier(1) }] : []),
        { keys: "confirm", label: "Descend", click: () => picker.press("confirm") },
        { keys: "back", label: "Back", click: leave },
      ]);
      if (movesRows(ui) > 0) {
        const [special, others] = movesText(weapons[picker.selected] ?? loadout.weapon);
        const row = ui.rows - ui.hintRows - tierRows(ui) - movesRows(ui);
        drawStrip(ui, special, "gold3", "ink", row);
        drawStrip(ui, others, "stone4", "ink", row + wrap(special, ui.cols).length);
      }
      if (tiers > 1) {
        const [ink, paper] = tier > 0 ? (["red4", "red0"] as const) : (["stone4", "ink"] as const);
        ui.announce(tierText(tier));
        drawStrip(ui, tierText(tier), ink, paper, ui.rows - ui.hintRows - tierRows(ui));
      }
      drawWarning(ui, context.warning);
    },
  };
}
