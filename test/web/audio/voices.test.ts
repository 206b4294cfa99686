import { expect, test } from "vitest";
import { MOVESETS, PEAL } from "../../../core/content/combat/movesets.ts";
import { SHOTS } from "../../../core/content/combat/shots.ts";
import { FLOORS } from "../../../core/content/dungeon/floors.ts";
import { CRACK, PROPS } from "../../../core/content/dungeon/props.ts";
import { ROOM_CHANGES } from "../../../core/content/dungeon/room-changes.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { EVENT_EFFECTS } from "../../../web/audio/effects/events.ts";
import { KIND_EFFECTS } from "../../../web/audio/effects/kinds.ts";
import { effectOf, VoiceAllocator } from "../../../web/audio/effects/voices.ts";

test("a kind picks its own sound, and an unknown one the event's", () => {
  expect(effectOf({ type: "kill", kind: "slimelet" })).toBe(effectOf({ type: "kill", kind: "slime" }));
  expect(effectOf({ type: "kill", kind: "slime" })).not.toBe(EVENT_EFFECTS.kill);
  expect(effectOf({ type: "kill", kind: "bone" })).toBe(EVENT_EFFECTS.kill);
});

test("each special has sounds of its own, and a parry, a dodge and a winded dash can be told apart", () => {
  const specials = [...MOVESETS.rows.map(({ special }) => special.id), PEAL.id];
  const sounds = [
    ...["special", "release"].flatMap((type) => specials.map((kind) => ({ type, kind }))),
    ...["", "parry"].map((kind) => ({ type: "dodge", kind })),
    ...["", "winded"].map((kind) => ({ type: "dash", kind })),
    ...["swing", "finisher", "dash-attack", "stagger", "ready"].map((type) => ({ type, kind: "sword" })),
  ];
  expect(new Set(sounds.map((sound) => effectOf(sound))).size).toBe(sounds.length);
});

test("a dodge, a parry and a stagger are heard in a mix too full for blows", () => {
  const voices = new VoiceAllocator();
  while (voices.admit({ ...EVENT_EFFECTS.hit }, 0));
  const events = [
    { type: "dodge", kind: "" },
    { type: "dodge", kind: "parry" },
    { type: "stagger", kind: "bone-king" },
  ];
  expect(events.map((event) => voices.admit(effectOf(event), 0))).toEqual([true, true, true]);
});

test("many hits in a tick are one sound", () => {
  const voices = new VoiceAllocator();
  expect([0, 0, 0.016, 0.15].map((now) => voices.admit(EVENT_EFFECTS.hit, now))).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test("a full mix drops small sounds but never a wind-up, and empties again", () => {
  const voices = new VoiceAllocator();
  const crowd = Array.from({ length: 100 }, () => voices.admit({ ...EVENT_EFFECTS.blast }, 0));
  expect(crowd.filter(Boolean)).toHaveLength(28);
  expect(voices.admit(EVENT_EFFECTS.gold, 0.1)).toBe(false);
  expect(voices.admit(EVENT_EFFECTS.windup, 0.1)).toBe(true);
  expect(voices.admit(EVENT_EFFECTS.gold, 1)).toBe(true);
});

test("XP rises in pitch until there is a pause", () => {
  const voices = new VoiceAllocator();
  expect([0, 0.1, 0.2, 0.3, 2].map((now) => voices.semitones({ type: "xp" }, now))).toEqual([0, 2, 4, 7, 0]);
});

test("no two effects are made of the same tones", () => {
  const effects = [
    ...Object.values(EVENT_EFFECTS),
    ...Object.values(KIND_EFFECTS)
      .flat()
      .map(([, effect]) => effect),
  ];
  expect(new Set(effects.map(({ tones }) => JSON.stringify(tones))).size).toBe(new Set(effects).size);
});

const BOSSES = FLOORS.flatMap(({ bosses }) => bosses);

test.each([
  ["kick", PROPS.ids],
  ["shatter", [...PROPS.ids, CRACK]],
  ["change", ROOM_CHANGES.ids],
  ["luck", ["won", "lost"]],
  ["phase", BOSSES],
  ["kill", BOSSES],
])("each kind of %s has a sound of its own", (type, kinds) => {
  expect(new Set(["unknown", ...kinds].map((kind) => effectOf({ type, kind }))).size).toBe(kinds.length + 1);
});

test("every shot has been given a sound", () => {
  expect(SHOTS.ids.filter((kind) => effectOf({ type: "shoot", kind }) === EVENT_EFFECTS.shoot)).toEqual([]);
});

test("only the Bulwark's dash is a shield, winded or not", () => {
  const dashesOf = (hero) => ["", "winded"].map((kind) => effectOf({ type: "dash", kind }, hero));
  expect(new Set([...dashesOf("knight"), ...dashesOf("bulwark")]).size).toBe(4);
  expect([...HEROES.ids, "unknown"].filter((hero) => dashesOf(hero)[0] !== EVENT_EFFECTS.dash)).toEqual([
    "bulwark",
  ]);
});

test("a move's own wind-up belongs to a boss, holds the usual warning, and is never dropped", () => {
  const voices = new VoiceAllocator();
  while (voices.admit({ ...EVENT_EFFECTS.blast }, 0));
  for (const [move, effect] of KIND_EFFECTS.windup) {
    const users = ENEMIES.rows.filter(({ moves }) => moves.some(({ id }) => id === move)).map(({ id }) => id);
    expect(users, move).not.toEqual([]);
    expect(BOSSES).toEqual(expect.arrayContaining(users));
    expect(effect.tones).toEqual(expect.arrayContaining(EVENT_EFFECTS.windup.tones));
    expect(voices.admit(effect, 0)).toBe(true);
  }
});
