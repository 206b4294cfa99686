// What the player could have done about a killing blow, from what the hero had and where he stood.
import { PROPS } from "../../../core/content/dungeon/props.ts";
import { ROOM_CHANGES, tilesUnder } from "../../../core/content/dungeon/room-changes.ts";
import { flagsOf, markAt, STOPS_WALKERS, TILE } from "../../../core/content/dungeon/tiles.ts";
import { killerName } from "../../../core/content/enemies/all.ts";
import { ruleOfFigure } from "../../../core/content/hero-sheets.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Snapshot } from "../../../core/formats/replay/snapshots.ts";
import { type Point, stepFrom, TURN } from "../../../core/math/angle.ts";
import { LOOKS } from "../../../core/protocol/picture.ts";
import { distanceOutside } from "../../../core/protocol/telegraph-shape.ts";
import { TICKS_PER_SECOND, ticks } from "../../../core/protocol/units.ts";
import type { KillingBlow } from "./killing-blow.ts";

const DIRECTIONS = [
  "right",
  "down and right",
  "down",
  "down and left",
  "left",
  "up and left",
  "up",
  "up and right",
];
const FURTHEST_PX = 40;
/** A dash whose protection ended this recently was meant for the blow. */
const RECENT_TICKS = ticks(0.4);
/** Ground that another blow will hit this soon is no escape. */
const SOON_TICKS = ticks(0.35);
/** Ground that changed this recently changed under the hero, who did not walk into it. */
const JUST_CHANGED_TICKS = ticks(0.75);

/** The advice that differs for a hero who has a shield in place of a dash. */
interface DefenceWords {
  /** By the mark of the ground that killed. */
  readonly tiles: Readonly<Record<string, string>>;
  readonly stripes: string;
  readonly usedWinded: string;
  readonly used: string;
  readonly winded: string;
  readonly ready: string;
  readonly spent: string;
}

const DASH_WORDS: DefenceWords = {
  tiles: {
    [TILE.spikes]: "Spikes show their tips before they rise. Step off then, or dash across.",
    [TILE.pool]: "A pool hurts only if you stay in it. Keep moving, or dash across.",
    [TILE.fire]: "Fire hurts almost at once. Go round it, or dash across.",
    [TILE.pit]: "A dash carries you over a pit, if it ends on the far side.",
  },
  stripes: "Stripes hurt for as long as they show. A dash crosses them.",
  usedWinded: "You dashed while winded, which does not protect. Dash only for blows.",
  used: "You dashed",
  winded: "Dashes and wounds use up your breath. You were winded, so a dash could not save you.",
  ready: "Your dash was ready: use it",
  spent: "You had no dash left. Keep one for blows like this.",
};

const SHIELD_WORDS: DefenceWords = {
  tiles: {
    [TILE.spikes]: "Spikes show their tips before they rise. Step off then, or raise your shield.",
    [TILE.pool]: "A pool hurts only if you stay in it. Keep moving.",
    [TILE.fire]: "Fire hurts almost at once. Go round it.",
    [TILE.pit]: "Go round a pit, and fight well away from its edge.",
  },
  stripes: "Stripes hurt for as long as they show. Walk out behind your shield.",
  usedWinded: "You raised your shield while winded, which does not protect. Raise it only for blows.",
  used: "You raised your shield",
  winded: "Shielding and wounds use up your breath. You were winded, so your shield could not save you.",
  ready: "Your shield was ready: raise it",
  spent: "Your shield was not ready. Keep it for blows like this.",
};

const HAZARD_MARKS: Readonly<Record<string, string>> = {
  spikes: TILE.spikes,
  pool: TILE.pool,
  pit: TILE.pit,
};

export interface Escape extends Point {
  readonly angle: number;
  readonly direction: string;
  readonly walkTicks: number;
}

/** With no space, so that a line never breaks before the unit. */
function secondsText(count: number): string {
  return `${Math.max(0.1, count / TICKS_PER_SECOND).toFixed(1)}s`;
}

/** The nearest safe ground that the hero could have walked straight to, in the time that he had. */
export function escapeFrom({ before, at, area, warningTicks = Infinity }: KillingBlow): Escape | undefined {
  const { room, warnings, changes, time } = before.picture;
  const tilesIn = (ticksAhead: number): readonly string[] =>
    tilesUnder(
      room.tiles,
      changes.filter(({ since, warns }) => since + warns - time <= ticksAhead),
    );
  // Ground that is about to change can still be crossed, but is no place to stop.
  const [tilesNow, tilesSoon] = [tilesIn(-1), tilesIn(SOON_TICKS)];
  const others = warnings.filter(
    ({ kind, since, lasts }) => kind === "ground" || (kind !== "omen" && since + lasts - time <= SOON_TICKS),
  );
  const dangers = area ? [area, ...others] : others;
  const flagsAt = (tiles: readonly string[], { x, y }: Point): number => flagsOf(markAt(tiles, x, y));
  const ways = DIRECTIONS.map((direction, nth) => {
    const angle = (nth * TURN) / DIRECTIONS.length;
    for (let out = 2; out <= FURTHEST_PX; out += 2) {
      const spot = stepFrom(at, angle, out);
      if (flagsAt(tilesNow, spot) & STOPS_WALKERS) return undefined;
      if (
        flagsAt(tilesSoon, spot) === 0 &&
        dangers.every((danger) => distanceOutside(danger, spot) > TUNING.heroRadius)
      )
        return { ...spot, angle, direction, walkTicks: (out * TICKS_PER_SECOND) / TUNING.moveSpeed };
    }
    return undefined;
  });
  return ways
    .flatMap((way) => (way && way.walkTicks <= warningTicks ? [way] : []))
    .sort((a, b) => a.walkTicks - b.walkTicks)[0];
}

export function describeBlow({ source, form, warningTicks = 0 }: KillingBlow): string {
  const name = killerName(source);
  // A later volley has no line of its own, and its flight alone would understate the warning.
  const seen = warningTicks < SOON_TICKS ? "" : `, after ${secondsText(warningTicks)} of warning`;
  if (PROPS.find(source)) return `A ${name.toLowerCase()} burst beside you${seen}.`;
  return {
    blow: `${name} struck you${seen}.`,
    shot: `${name} shot you${seen}.`,
    lunge: `${name} ran you down${seen}.`,
    ground: `You stood on the striped ground that ${name.replace(/^The /, "the ")} left.`,
    touch: `${name} hurts by touch.`,
    tile: `${name} took your last heart.`,
  }[form];
}

function adviceOnTile({ source, before, at }: KillingBlow, words: DefenceWords): string {
  const change = ROOM_CHANGES.find(source);
  const mark = change?.mark ?? HAZARD_MARKS[source] ?? "";
  const { changes, room, time } = before.picture;
  const hasJustChanged = changes.some(
    (each) =>
      each.kind === source &&
      Math.abs(time - each.since - each.warns) <= JUST_CHANGED_TICKS &&
      markAt(tilesUnder(room.tiles, [each]), at.x, at.y) === mark,
  );
  return hasJustChanged
    ? "Ground is marked before it changes. Walk off the mark as soon as it shows."
    : (words.tiles[mark] ?? "");
}

export function adviceOn(blow: KillingBlow, snapshots: readonly Snapshot[]): string {
  const { form, before } = blow;
  const { picture, status } = before;
  const rule = ruleOfFigure(picture.hero);
  const words = rule === "shield" ? SHIELD_WORDS : DASH_WORDS;
  if (form === "tile") return adviceOnTile(blow, words);
  if (form === "ground") return words.stripes;
  if (form === "touch")
    return `Keep your distance from it, and ${rule === "only-relics" ? "let your relics work" : "strike at full reach"}.`;
  const dashed = snapshots.findLast(({ events }) => events.some(({ type }) => type === "dash"));
  const moment = form === "blow" ? "just before the mark fills" : "just before it reaches you";
  if (dashed) {
    // Boons lengthen a shield, so its length is read from the picture.
    const { time, hero } = dashed.picture;
    const early = picture.time + 1 - time - hero.lasts - TUNING.dashGraceTicks;
    const wasWinded = dashed.events.some(({ type, kind }) => type === "dash" && kind === "winded");
    if (early <= RECENT_TICKS)
      return wasWinded
        ? words.usedWinded
        : `${words.used} ${secondsText(early)} too early. Wait until ${moment}.`;
  }
  if (picture.hero.looks & LOOKS.winded) return words.winded;
  return status.dashes > 0 ? `${words.ready} ${moment}.` : words.spent;
}

export function describeEscape({ direction, walkTicks }: Escape): string {
  return `Walking ${direction} for ${secondsText(walkTicks)} would have cleared it.`;
}
