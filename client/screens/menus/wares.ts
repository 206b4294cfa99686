// What the shop sells, as its tiles show it: upgrades, and then keepsakes.
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { UPGRADES, type Upgrade } from "../../../core/content/perks/upgrades.ts";
import { MOST_KEEPSAKES } from "../../../core/formats/limits.ts";
import {
  buyKeepsake,
  KEEPSAKES,
  type Keepsake,
  type KeepsakeState,
  keepsakeState,
  returnKeepsake,
} from "../../career/keepsakes.ts";
import type { Save } from "../../career/save.ts";
import { buy, equip, type RowState, refund, rowState } from "../../career/shop.ts";
import { firstThatFits, midSentence } from "../../ui/words.ts";

/** What a tile has room for beside its icon. */
export const WARE_TEXT_COLS = 23;

type StateLabel = readonly [words: string, colour: ColourName];

export interface WareCommand {
  readonly label: "Buy" | "Equip" | "Unequip" | "Return";
  readonly change: (save: Save) => Save;
  /** For a purchase. */
  readonly undo?: (save: Save) => Save;
}

export interface Ware {
  readonly name: string;
  readonly icon: string;
  /** What sort of thing it is, unless it is a plain upgrade. */
  readonly sort: StateLabel;
  readonly description: string;
  readonly state: StateLabel;
  readonly owned: boolean;
  readonly locked: boolean;
  /** It covers the icon of a later tier. A locked keepsake has none, since its icon shows what is coming. */
  readonly padlock: boolean;
  readonly command: WareCommand | null;
}

/** A tap on a tile does not buy, so under `touch` it must not say so. */
function priceLabels(
  save: Save,
  price: number,
  touch: boolean,
): Record<"affordable" | "too-dear", StateLabel> {
  return {
    affordable: [`${touch ? "" : "Buy for "}${price} gold`, "gold2"],
    "too-dear": [`${price} gold: ${price - save.gold} short`, "red4"],
  };
}

function upgradeWare(now: Save, upgrade: Upgrade, touch: boolean): Ware {
  const { id, name, icon, description, price, after = id, boon, weapon } = upgrade;
  const state = rowState(now, upgrade);
  const labels: Record<RowState, StateLabel> = {
    ...priceLabels(now, price, touch),
    equipped: ["★ Equipped", "teal4"],
    purchased: [boon ? "✓ Purchased, not worn" : "✓ Purchased", "green4"],
    locked: [`Needs ${UPGRADES.get(after).name}`, "stone3"],
  };
  const commands: Partial<Record<RowState, WareCommand>> = {
    affordable: {
      label: "Buy",
      change: (save) => buy(save, id),
      undo: (save) => refund(save, id, now.equipped),
    },
    equipped: { label: "Unequip", change: (save) => equip(save, null) },
    ...(boon && { purchased: { label: "Equip", change: (save) => equip(save, id) } }),
  };
  const about = boon ? "A starting boon; one can be equipped. " : weapon ? "A new weapon. " : "";
  return {
    name,
    icon,
    sort: weapon ? ["Weapon", "gold1"] : [boon ? "Starting boon" : "", "stone3"],
    description: `${name}, ${price} gold. ${about}${description}`,
    state: labels[state],
    owned: state === "purchased" || state === "equipped",
    locked: state === "locked",
    padlock: state === "locked",
    command: commands[state] ?? null,
  };
}

function keepsakeWare(now: Save, keepsake: Keepsake, touch: boolean): Ware {
  const { id, name, description, price, boss, floor } = keepsake;
  const state = keepsakeState(now, keepsake);
  const giveBack = (save: Save): Save => returnKeepsake(save, keepsake);
  // As in the codex, a boss is not named before it has been met.
  const owner = now.deeds[`met:${boss}`] ? midSentence(ENEMIES.get(boss).name) : null;
  const task = owner
    ? firstThatFits(WARE_TEXT_COLS, `Slay ${owner}`, "Slay its boss")
    : `Slay a new floor ${floor} boss`;
  const labels: Record<KeepsakeState, StateLabel> = {
    ...priceLabels(now, price, touch),
    packed: ["★ For your next run", "teal4"],
    "no-room": [`You can carry ${MOST_KEEPSAKES}`, "stone3"],
    locked: [task, "stone3"],
  };
  const commands: Partial<Record<KeepsakeState, WareCommand>> = {
    affordable: { label: "Buy", change: (save) => buyKeepsake(save, keepsake), undo: giveBack },
    packed: { label: "Return", change: giveBack },
  };
  const terms = `${price} gold a run${state === "locked" ? `, once you slay ${owner ?? "its boss"}` : ""}.`;
  return {
    name,
    icon: id,
    sort: [state === "locked" ? `Keepsake, ${price} a run` : "Keepsake, for one run", "violet4"],
    description: `${name}. ${terms} ${description}`,
    state: labels[state],
    owned: state === "packed",
    locked: state === "locked",
    padlock: false,
    command: commands[state] ?? null,
  };
}

/** Every keepsake is shown from the start, so that a player can see what gold will buy after the upgrades. */
export function waresOf(save: Save, touch: boolean): Ware[] {
  return [
    ...UPGRADES.rows.map((upgrade) => upgradeWare(save, upgrade, touch)),
    ...KEEPSAKES.map((keepsake) => keepsakeWare(save, keepsake, touch)),
  ];
}
