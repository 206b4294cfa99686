import { ticks } from "../../protocol/units.ts";
import type { ColourName } from "../palette.ts";
import { Table } from "../table.ts";
import type { AilmentId } from "./ailments.ts";

export interface ShotKind {
  readonly id: string;
  readonly hostile: boolean;
  readonly pxPerSecond: number;
  readonly rangePx: number;
  readonly radiusPx: number;
  /** The colour of its light and sparks. */
  readonly colour: ColourName;
  /** Its sprite is drawn upright, not turned along its flight. */
  readonly round?: true;
  readonly pierces?: true;
  /** Angle steps that it turns towards the nearest enemy each tick. */
  readonly homing?: number;
  readonly knockbackPx?: number;
  readonly afflicts?: AilmentId;
  /** It strikes every enemy this near to the first that it meets. */
  readonly burstPx?: number;
  /** It ends by time, not by range, and may strike the same enemy again this often. */
  readonly lingers?: { readonly ticks: number; readonly againTicks: number };
  /** How many of these one source may have lingering, if not `TUNING.mostLingering`. */
  readonly most?: number;
  /** It lies on the ground as a patch, and has no sprite. */
  readonly patch?: true;
  /** It circles the hero at this distance. */
  readonly orbitPx?: number;
  /** It puts the daggers' mark on the enemy that it strikes. */
  readonly marks?: true;
  /** It destroys the enemy shots that it touches. */
  readonly blocks?: true;
  /** Where it stops, it stays until it is called back. */
  readonly sticks?: true;
  /** It flies to the hero, over walls, and ends there. */
  readonly returns?: true;
  /** It hangs still until this time is up or a dash ends, and then flies at the hero as another shot. */
  readonly waits?: { readonly ticks: number; readonly becomes: string };
  /** ASCII. It is drawn as the one of these that `glyphOf` gives, and has no sprite. */
  readonly glyphs?: string;
  /** It passes through bodies and walls. With `burstPx`, it bursts where its range or time runs out. */
  readonly inert?: true;
  /** It stays beside the enemy that it was left on. */
  readonly clings?: true;
  /** It rebounds from walls, towards an enemy if one is in sight. */
  readonly bounces?: true;
  /** After each hit it turns to the nearest enemy that it has not struck. */
  readonly skips?: true;
  /** All but the first of a train follow the one before, and not the enemy. */
  readonly snakes?: true;
  /** Where it ends, this shot begins. */
  readonly turnsInto?: string;
  /** It fires this shot at the nearest enemy in that shot's range. */
  readonly spits?: { readonly shot: string; readonly everyTicks: number };
  /** It draws in the enemies that are this near. */
  readonly pullsPx?: number;
  /** Its orbit widens by this much each second. */
  readonly spiralsPx?: number;
  /** The strain of its hit, which also staggers a light enemy. */
  readonly stuns?: number;
}

/** The character that a glyph shot shows. The simulation picks the ids of a word's shots so that they spell it. */
export function glyphOf({ glyphs = "" }: ShotKind, shotId: number): string {
  return glyphs.charAt(shotId % glyphs.length);
}

/** One of the hero's glyph shots. Unless it is given a speed and a range, it stands still. */
function glyph(id: string, glyphs: string, colour: ColourName, traits: Partial<ShotKind>): ShotKind {
  return { id, glyphs, colour, hostile: false, pxPerSecond: 0, rangePx: 1, radiusPx: 3, ...traits };
}

function lasting(seconds: number, againSeconds = seconds): ShotKind["lingers"] {
  return { ticks: ticks(seconds), againTicks: ticks(againSeconds) };
}

/** It pierces, so that the word can still be read after it has struck. */
const CURSE = { pxPerSecond: 56, rangePx: 72, radiusPx: 2, pierces: true } as const;
const FALLING = { pxPerSecond: 80, inert: true } as const;
const WAVE = { pxPerSecond: 80, rangePx: 60, radiusPx: 2, pierces: true, knockbackPx: 8 } as const;
const RETURNING = { rangePx: 900, radiusPx: 5, pierces: true, returns: true } as const;
const TURRET = { inert: true, radiusPx: 5, lingers: lasting(4) } as const;

function patch(id: string, radiusPx: number, colour: ColourName, afflicts?: AilmentId): ShotKind {
  const lingers = { ticks: ticks(3), againTicks: ticks(0.5) };
  return {
    id,
    hostile: false,
    pxPerSecond: 0,
    rangePx: 1,
    radiusPx,
    colour,
    pierces: true,
    patch: true,
    lingers,
    afflicts,
  };
}

// biome-ignore format: one shot a line
export const SHOTS = new Table<ShotKind>("shot", [
  { id: "hex", round: true, hostile: true, pxPerSecond: 52, rangePx: 200, radiusPx: 1, colour: "pink1" },
  { id: "bone", round: true, hostile: true, pxPerSecond: 44, rangePx: 220, radiusPx: 1, colour: "pink1" },
  { id: "dart", hostile: true, pxPerSecond: 130, rangePx: 260, radiusPx: 1, colour: "pink1" },
  { id: "arrow", hostile: true, pxPerSecond: 220, rangePx: 124, radiusPx: 1, colour: "pink1" },
  { id: "spore", round: true, hostile: true, pxPerSecond: 32, rangePx: 130, radiusPx: 1, colour: "pink1" },
  { id: "ember", round: true, hostile: true, pxPerSecond: 58, rangePx: 200, radiusPx: 1, colour: "pink1" },
  { id: "icicle", hostile: true, pxPerSecond: 72, rangePx: 200, radiusPx: 1, colour: "pink1" },
  { id: "bolt", hostile: false, pxPerSecond: 200, rangePx: 56, radiusPx: 2, colour: "gold3" },
  { id: "splinter", hostile: false, pxPerSecond: 130, rangePx: 44, radiusPx: 2, colour: "blue5" },
  { id: "moon", hostile: false, pxPerSecond: 130, rangePx: 44, radiusPx: 4, colour: "blue4", pierces: true },
  { id: "slash", hostile: false, pxPerSecond: 150, rangePx: 64, radiusPx: 4, colour: "blue4", pierces: true },
  { id: "shard", hostile: false, pxPerSecond: 140, rangePx: 56, radiusPx: 1, colour: "bone3" },
  { id: "wisp", round: true, hostile: false, pxPerSecond: 80, rangePx: 170, radiusPx: 2, colour: "teal4", homing: 6 },
  { id: "stake", hostile: false, pxPerSecond: 190, rangePx: 110, radiusPx: 2, colour: "gold2", pierces: true, knockbackPx: 14 },
  { id: "lurker", round: true, hostile: true, pxPerSecond: 0, rangePx: 1, radiusPx: 1, colour: "pink1", waits: { ticks: ticks(1.6), becomes: "pounce" } },
  { id: "pounce", hostile: true, pxPerSecond: 84, rangePx: 160, radiusPx: 2, colour: "pink1" },
  { id: "javelin", hostile: false, pxPerSecond: 230, rangePx: 64, radiusPx: 3, colour: "gold3", pierces: true, sticks: true },
  { id: "javelin-back", hostile: false, pxPerSecond: 260, rangePx: 900, radiusPx: 4, colour: "gold3", pierces: true, returns: true },
  { id: "knife", hostile: false, pxPerSecond: 200, rangePx: 36, radiusPx: 2, colour: "stone5" },
  { id: "marker", hostile: false, pxPerSecond: 220, rangePx: 72, radiusPx: 3, colour: "violet4", homing: 3, marks: true },
  { id: "heavy-bolt", hostile: false, pxPerSecond: 320, rangePx: 120, radiusPx: 4, colour: "gold3", pierces: true },
  { id: "broadhead", hostile: false, pxPerSecond: 200, rangePx: 56, radiusPx: 2, colour: "gold3", pierces: true },
  { id: "keg", round: true, hostile: false, pxPerSecond: 150, rangePx: 56, radiusPx: 3, colour: "fire2", burstPx: 18 },
  { id: "hawk", hostile: false, pxPerSecond: 150, rangePx: 150, radiusPx: 2, colour: "gold2", homing: 10 },
  { id: "quake", hostile: false, pxPerSecond: 110, rangePx: 52, radiusPx: 5, colour: "earth4", pierces: true },
  { id: "long-shard", hostile: false, pxPerSecond: 160, rangePx: 72, radiusPx: 2, colour: "bone3", pierces: true },
  { id: "gnat", round: true, hostile: false, pxPerSecond: 90, rangePx: 120, radiusPx: 2, colour: "green4", homing: 12, afflicts: "poison" },
  { id: "fireball", hostile: false, pxPerSecond: 120, rangePx: 64, radiusPx: 3, colour: "fire2", burstPx: 12, afflicts: "burn" },
  { id: "lance", hostile: false, pxPerSecond: 170, rangePx: 64, radiusPx: 3, colour: "blue5", pierces: true, afflicts: "chill" },
  { id: "orb", round: true, hostile: false, pxPerSecond: 30, rangePx: 60, radiusPx: 7, colour: "gold2", pierces: true, lingers: { ticks: ticks(2), againTicks: ticks(0.33) } },
  { id: "mote", round: true, hostile: false, pxPerSecond: 0, rangePx: 1, radiusPx: 5, colour: "gold2", pierces: true, orbitPx: 20, lingers: { ticks: ticks(4), againTicks: ticks(0.5) } },
  { id: "shade", hostile: false, pxPerSecond: 120, rangePx: 130, radiusPx: 3, colour: "violet3", homing: 10, afflicts: "dread" },
  { id: "skull", round: true, hostile: false, pxPerSecond: 70, rangePx: 200, radiusPx: 3, colour: "bone2", homing: 10 },
  { id: "fire-skull", round: true, hostile: false, pxPerSecond: 70, rangePx: 200, radiusPx: 3, colour: "fire2", homing: 10, burstPx: 14, afflicts: "burn" },
  { id: "rib", hostile: false, pxPerSecond: 0, rangePx: 1, radiusPx: 3, colour: "bone2", pierces: true, blocks: true, orbitPx: 14, lingers: { ticks: ticks(2.5), againTicks: ticks(0.5) } },
  { id: "letter", round: true, hostile: true, pxPerSecond: 50, rangePx: 200, radiusPx: 1, colour: "pink1" },
  { id: "returned", round: true, hostile: false, pxPerSecond: 150, rangePx: 160, radiusPx: 3, colour: "gold3", homing: 6 },
  patch("fumes", 16, "green4", "poison"),
  patch("flames", 12, "fire2", "burn"),
  patch("rime", 16, "blue4", "chill"),
  patch("static", 14, "gold2"),
  patch("spurs", 11, "bone2"),
  glyph("dot", ".", "green4", { radiusPx: 4, lingers: lasting(3), afflicts: "poison", most: 8 }),
  glyph("star", "*", "green5", { inert: true, clings: true, lingers: lasting(1), burstPx: 18, afflicts: "poison" }),
  glyph("hiss", "Ssssss", "green4", { snakes: true, pxPerSecond: 60, rangePx: 240, homing: 5, pierces: true, bounces: true, lingers: lasting(3.5, 1), afflicts: "poison" }),
  glyph("libel", "LIBEL", "green4", { ...CURSE, pxPerSecond: 80, afflicts: "poison" }),
  glyph("bang", "!", "fire2", { ...FALLING, burstPx: 12, afflicts: "burn" }),
  glyph("breath", "~*", "fire2", { pxPerSecond: 80, rangePx: 30, afflicts: "burn" }),
  glyph("caret", "^", "fire2", { pierces: true, lingers: lasting(3, 0.5), afflicts: "burn", most: 22 }),
  glyph("interrobang", "?!", "gold2", { inert: true, pxPerSecond: 100, burstPx: 8, stuns: 3, afflicts: "burn" }),
  glyph("black-sun", "O", "violet3", { pxPerSecond: 18, rangePx: 70, radiusPx: 9, pierces: true, bounces: true, pullsPx: 34, lingers: lasting(3.5, 0.5), afflicts: "burn" }),
  glyph("bracket", "()", "blue5", { inert: true, pxPerSecond: 60, burstPx: 10, afflicts: "chill" }),
  glyph("stone", "o", "blue5", { pxPerSecond: 110, rangePx: 260, radiusPx: 4, pierces: true, bounces: true, knockbackPx: 10, afflicts: "chill" }),
  glyph("hash", "#", "blue4", { pierces: true, blocks: true, lingers: lasting(2, 0.5), afflicts: "chill", most: 14 }),
  glyph("statue", "A", "blue5", { ...TURRET, lingers: lasting(3), spits: { shot: "lance", everyTicks: 45 } }),
  glyph("solidus", "/", "gold2", { pxPerSecond: 140, rangePx: 90, radiusPx: 4, pierces: true, skips: true }),
  glyph("pause", ";", "gold3", { inert: true, orbitPx: 11, lingers: lasting(6) }),
  glyph("pole", "+", "gold2", { inert: true, lingers: lasting(2.5) }),
  glyph("backslash", "\\", "violet4", { pxPerSecond: 110, rangePx: 28, afflicts: "dread" }),
  glyph("void", "0", "violet3", { radiusPx: 9, pierces: true, blocks: true, pullsPx: 44, lingers: lasting(2.5, 0.5), afflicts: "dread" }),
  glyph("ditto", '"', "violet4", { ...FALLING, pxPerSecond: 130, burstPx: 6 }),
  glyph("epitaph", "RIP", "bone3", { radiusPx: 6, pierces: true, lingers: lasting(4, 0.5), most: 15 }),
  glyph("crossbones", "X", "bone3", { radiusPx: 4, pierces: true, blocks: true, orbitPx: 8, spiralsPx: 22, lingers: lasting(2, 0.5) }),
  glyph("blade", "X", "stone5", { pxPerSecond: 130, rangePx: 48, radiusPx: 6, pierces: true, turnsInto: "blade-back" }),
  glyph("blade-back", "X", "stone5", { ...RETURNING, pxPerSecond: 130, radiusPx: 6 }),
  glyph("pin", "'", "stone5", { inert: true, clings: true, lingers: lasting(5), most: 12 }),
  glyph("skipper", "+", "stone5", { pxPerSecond: 170, rangePx: 100, radiusPx: 4, pierces: true, skips: true }),
  glyph("aftershock", "*", "earth4", { inert: true, lingers: lasting(0.8), burstPx: 22 }),
  glyph("carom", "*", "gold3", { pxPerSecond: 200, rangePx: 110, radiusPx: 2, bounces: true }),
  glyph("begone", "BEGONE", "teal4", CURSE),
  glyph("anathema", "ANATHEMA", "teal4", CURSE),
  glyph("requiescat", "REQUIESCAT", "teal4", { ...CURSE, blocks: true }),
  glyph("memento", "MEMENTOMORI", "gold3", { ...CURSE, blocks: true }),
  glyph("stop", ".", "white", { ...FALLING, radiusPx: 5, burstPx: 13 }),
  glyph("the-end", "END", "gold3", { ...FALLING, radiusPx: 5, burstPx: 15 }),
  glyph("first-word", "HERE", "bone3", { ...FALLING, burstPx: 10 }),
  glyph("strikeout", "-", "gold3", { ...CURSE, pxPerSecond: 120, rangePx: 40 }),
  glyph("hook", "?", "violet4", { pxPerSecond: 130, rangePx: 76, radiusPx: 4, pierces: true, turnsInto: "hook-back" }),
  glyph("hook-back", "?", "violet4", { ...RETURNING, pxPerSecond: 130, knockbackPx: 16 }),
  glyph("gargoyle", "&", "stone5", { ...TURRET, spits: { shot: "spit", everyTicks: 40 } }),
  glyph("warding-gargoyle", "&", "teal4", { ...TURRET, blocks: true, spits: { shot: "spit", everyTicks: 40 } }),
  glyph("fire-gargoyle", "&", "gold3", { ...TURRET, blocks: true, spits: { shot: "fireball", everyTicks: 40 } }),
  glyph("spit", ",", "teal4", { pxPerSecond: 150, rangePx: 72 }),
  glyph("wave", "~", "blue4", WAVE),
  glyph("breaker", "~", "blue5", { ...WAVE, blocks: true }),
]);
