import { GENERATOR_VERSION, type Loadout } from "../../../core/protocol/run.ts";
import { SEED_SYMBOLS, seedFromSymbols } from "../../../core/protocol/seed.ts";
import { isArmed, unlockedWeapons } from "../../../core/rules/build.ts";
import { untriedHeroes } from "../../career/feats.ts";
import { ownPlan } from "../../career/own-plan.ts";
import { arePactsOpen } from "../../career/pacts.ts";
import { loadoutOf } from "../../career/shop.ts";
import { CardPicker } from "../../ui/cards/card-picker.ts";
import { drawHints, drawWarning, type Hint } from "../../ui/widgets/bars.ts";
import { STONE } from "../../ui/widgets/frame.ts";
import type { Context } from "../navigation/context.ts";
import { openDialog } from "../navigation/dialog.ts";
import type { Screen } from "../navigation/screen.ts";
import { drawHeroBand, heroBandRows } from "./hero-band.ts";
import { openHeroSelect } from "./hero-select.ts";
import { openPacts } from "./pacts.ts";
import { weaponCardOf } from "./weapon-card.ts";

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

export function weaponSelectScreen(context: Context, seed?: string): Screen {
  const { go, store, host } = context;
  const leave = (): void => {
    host.forgetLink?.();
    go.title();
  };
  const dealtAt = context.now();
  const weapons = unlockedWeapons(loadoutOf(store.save).upgrades);

  function deal(loadout: Loadout, selected: number): { hero: string; picker: CardPicker } {
    const title = `Choose Your ${isArmed(loadout) ? "Weapon" : "Relic"}`;
    const picker = new CardPicker({
      title: seed ? `${title} · Seed ${seed}` : title,
      trim: STONE,
      texts: weapons.map((weapon) => weaponCardOf({ ...loadout, weapon }, store.save)),
      dealtAt,
      reservedRows: heroBandRows,
      pick(index) {
        void store.change((save) => ({ ...save, weapon: weapons[index] ?? save.weapon }));
        playSeed(context, seed ?? seedFromSymbols(host.randomBytes(SEED_SYMBOLS)));
      },
    });
    picker.selected = selected;
    return { hero: loadout.hero, picker };
  }

  let dealt = deal(loadoutOf(store.save), weapons.indexOf(loadoutOf(store.save).weapon));

  const chooseHero = (): void => openHeroSelect(context);
  const choosePacts = (): void => (arePactsOpen(store.save) ? openPacts(context) : context.cue(null));

  return {
    name: "weapon-select",
    backdrop: "still",
    press(action) {
      if (action === "back") leave();
      else if (action === "reroll") chooseHero();
      else if (action === "banish") choosePacts();
      else dealt.picker.press(action === "dash" ? "confirm" : action);
    },
    draw(ui) {
      const loadout = loadoutOf(store.save);
      if (loadout.hero !== dealt.hero) dealt = deal(loadout, dealt.picker.selected);
      const { picker } = dealt;
      const hints: (Hint | false)[] = [
        { keys: { text: "← →" }, label: "Choose" },
        { keys: "reroll", label: "Heroes", click: chooseHero },
        arePactsOpen(store.save) && { keys: "banish", label: "Pacts", click: choosePacts },
        { keys: "confirm", label: "Descend", click: () => picker.press("confirm") },
        { keys: "back", label: "Back", click: leave },
      ];
      ui.veil(140);
      picker.draw(ui);
      const newHero = untriedHeroes(store.save).find((id) => id !== loadout.hero);
      drawHeroBand(
        ui,
        { ...loadout, weapon: weapons[picker.selected] ?? loadout.weapon },
        newHero,
        chooseHero,
      );
      drawHints(
        ui,
        hints.filter((hint) => hint !== false),
      );
      drawWarning(ui, context.warning);
    },
  };
}
