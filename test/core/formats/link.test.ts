import fc from "fast-check";
import { expect, test } from "vitest";
import { destinationOf } from "../../../client/run/address.ts";
import { PACTS, TIERS } from "../../../core/content/dungeon/pacts.ts";
import { HEROES } from "../../../core/content/heroes.ts";
import { TROPHIES } from "../../../core/content/perks/trophies.ts";
import { UNLOCKS } from "../../../core/content/perks/unlocks.ts";
import { UPGRADES } from "../../../core/content/perks/upgrades.ts";
import { readCode, writeCode } from "../../../core/formats/codec/code.ts";
import { FormatError } from "../../../core/formats/codec/format-error.ts";
import { ACTS, readGhost, writeGhost } from "../../../core/formats/ghost.ts";
import { LINK_VERSION, readLink, startsAsLink, writeLink } from "../../../core/formats/link.ts";
import { readReplay, writeReplay } from "../../../core/formats/replay/file.ts";
import { MOST_TICKS } from "../../../core/formats/schemas.ts";
import { RULES_VERSION, specOf } from "../../../core/protocol/run.ts";
import { seedFromSymbols, seedFromText } from "../../../core/protocol/seed.ts";
import { unlockedWeapons } from "../../../core/rules/build.ts";
import { bytesOf } from "../../support/fixtures.ts";

const SEEDED = { seed: 4, numRuns: 300 };
const int = (min, max) => fc.integer({ min, max });
const plain = (model) => fc.record(model, { noNullPrototype: true });

const EVERY_PACT = PACTS.rows.map(({ id, levels }) => ({ id, level: levels.length }));
const EVERY_UNLOCK = UNLOCKS.map(({ id }) => id).sort();
const TROPHY_IDS = TROPHIES.map(({ id }) => id);
const choices = plain({
  hero: fc.constantFrom(...HEROES.ids),
  pacts: fc
    .tuple(...EVERY_PACT.map(({ id, level }) => plain({ id: fc.constant(id), level: int(0, level) })))
    .map((pacts) => pacts.filter(({ level }) => level > 0)),
  keepsakes: fc.subarray(TROPHY_IDS, { maxLength: 3 }),
  unlocks: fc.subarray(EVERY_UNLOCK),
});
const specs = fc
  .tuple(
    fc.uint8Array({ minLength: 8 }),
    fc.subarray(UPGRADES.ids),
    fc.nat(),
    int(0, TIERS.length),
    fc.boolean(),
    fc.boolean(),
    choices,
  )
  .map(([symbols, upgrades, roll, tier, assist, legendaryStart, chosen]) => {
    const weapons = unlockedWeapons(upgrades);
    const boons = upgrades
      .flatMap((id) => UPGRADES.get(id).boon ?? [])
      .slice(roll % 3)
      .slice(0, 1);
    const weapon = weapons[roll % weapons.length];
    return specOf(seedFromSymbols(symbols), {
      weapon,
      upgrades,
      boons,
      tier,
      assist,
      legendaryStart,
      ...chosen,
    });
  });
const results = plain({
  ending: fc.constantFrom("death", "gave-up", "unfinished"),
  floor: int(1, 5),
  rooms: int(0, 160),
  level: int(1, 999),
  kills: int(0, 1e6),
  ticks: int(0, MOST_TICKS),
});
const samples = fc.array(plain({ x: int(0, 700), y: int(0, 500), act: fc.constantFrom(...ACTS) }), {
  minLength: 1,
});
const ghosts = fc
  .array(plain({ floor: int(1, 5), room: int(0, 12), col: int(-4, 4), row: int(-2, 2), samples }))
  .map((visits) => ({
    stepTicks: 6,
    visits: visits.map((visit) => ({ ...visit, ticks: 6 * (visit.samples.length - 1) })),
  }));

const SPEC = specOf("K7QM-2XPD", { upgrades: ["vitality-1"] });
const RESULT = { ending: "death", floor: 2, rooms: 9, level: 7, kills: 80, ticks: 20_000 };
const GHOST = fc.sample(
  ghosts.filter(({ visits }) => visits.length > 3),
  SEEDED,
)[0];
const CODE = writeLink(SPEC, RESULT);
const LINK = `https://example.org/cryptfall/#run=${writeLink(SPEC, RESULT, writeGhost(GHOST, 6000))}`;

function attempt(read) {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(FormatError);
    return null;
  }
}

test("a link is at most 120 letters and digits, and gives back its run", () => {
  fc.assert(
    fc.property(specs, results, (spec, result) => {
      const code = writeLink(spec, result);
      expect(code).toMatch(/^[\dA-Za-z]{1,120}$/);
      expect(readLink(code)).toEqual({ version: LINK_VERSION, spec, result, ghost: null, ghostFault: null });
    }),
    SEEDED,
  );
});

test("a link with everything at its most is known without its address", () => {
  const chosen = { hero: "twin", pacts: EVERY_PACT, keepsakes: TROPHY_IDS.slice(-3), unlocks: EVERY_UNLOCK };
  const spec = specOf(SPEC.seed, { ...chosen, upgrades: UPGRADES.ids, tier: TIERS.length });
  const result = {
    ending: "victory",
    floor: 5,
    rooms: 160,
    level: 999,
    kills: MOST_TICKS,
    ticks: MOST_TICKS,
  };
  const code = writeLink(spec, result);
  expect([code.length, startsAsLink(code)]).toEqual([88, true]);
  expect(destinationOf(code).challenge).toMatchObject({ spec, result });
});

test.each([
  [{ hero: "jester" }, 'the hero "jester"'],
  [{ pacts: [{ id: "lights-out", level: 2 }] }, 'the pact "lights-out:2"'],
  [{ keepsakes: ["vigour"] }, 'the keepsake "vigour"'],
  [{ unlocks: ["jetpack"] }, 'the unlock "jetpack"'],
])("a replay with %j is refused by name", async (loadout, words) => {
  const replay = await readReplay(new Blob([bytesOf("replay-v1.cryptfall")]));
  const file = await writeReplay({ ...replay, spec: specOf(SPEC.seed, loadout) });
  await expect(readReplay(new Blob([file]))).rejects.toThrow(words);
});

test("a ghost with room to spare comes back whole, and any ghost fits any limit", () => {
  fc.assert(
    fc.property(ghosts, int(40, 400), (ghost, limit) => {
      expect(readGhost(writeGhost(ghost, 60_000)).ghost).toEqual(ghost);
      const code = writeGhost(ghost, limit);
      expect(code.length).toBeLessThanOrEqual(limit);
      for (const [nth, { ticks, room }] of readGhost(code).ghost.visits.entries())
        expect(ghost.visits[nth]).toMatchObject({ ticks, room });
    }),
    SEEDED,
  );
});

test("a link with characters changed, dropped or added opens the same run or none", () => {
  const whole = LINK.split("=")[1];
  fc.assert(
    fc.property(
      fc.oneof(int(0, 50), int(0, whole.length)),
      int(0, 3),
      fc.string({ maxLength: 3 }),
      (at, cut, added) => {
        const read = attempt(() => readLink(whole.slice(0, at) + added + whole.slice(at + cut)));
        if (read)
          expect(read).toMatchObject({ spec: SPEC, result: RESULT, ghost: read.ghostFault ? null : GHOST });
      },
    ),
    { ...SEEDED, numRuns: 1500 },
  );
});

test("changed bytes under a valid checksum are read within range or refused", () => {
  const changed = (code, at, byte) => {
    const payload = readCode(code, LINK_VERSION).payload.slice();
    payload[at % payload.length] = byte;
    return writeCode(readCode(code, LINK_VERSION).version, payload);
  };
  fc.assert(
    fc.property(fc.nat(), int(0, 255), (at, byte) => {
      const link = attempt(() => readLink(changed(CODE, at, byte)));
      if (link)
        expect(readLink(writeLink(link.spec, link.result))).toMatchObject({
          spec: link.spec,
          result: link.result,
        });
      const ghost = attempt(() => readGhost(changed(writeGhost(GHOST, 6000), at, byte)).ghost);
      expect(
        ghost?.visits.flatMap((visit) => visit.samples).filter(({ x }) => x < 0 || x > 768) ?? [],
      ).toEqual([]);
    }),
    SEEDED,
  );
});

test.each([
  ["a full stop", `${LINK}.`],
  ["brackets and words", `look (${LINK}) and beat that`],
  ["tracking", `${LINK}?utm_source=chat&amp;x=1`],
  ["quoted, wrapped lines", LINK.replace(/(?<=#run=.*)(.{30})/g, "$1\r\n> ")],
  ["escaped wraps", LINK.replace(/(?<=#run=.*)(.{30})/g, "$1%0D%0A%2520")],
  ["invisible breaks", LINK.replace(/(?<=#run=.*)(.{20})/g, "$1%E2%80%8B\u00ad&shy;<wbr>")],
  ["escaped signs", LINK.replace("=", "%3D").replace(/\.(?=\w+$)/, "%2E")],
])("a link with %s opens the same run and ghost", (_, text) => {
  expect(destinationOf(text).challenge).toEqual({
    version: LINK_VERSION,
    spec: SPEC,
    result: RESULT,
    ghost: GHOST,
    ghostFault: null,
  });
});

test("a cut ghost leaves the run, and says so", () => {
  expect(destinationOf(LINK.slice(0, -9)).challenge).toMatchObject({
    spec: SPEC,
    ghost: null,
    ghostFault: expect.stringMatching(/cut short/),
  });
});

const withLoadout = (loadout) => writeLink(specOf(SPEC.seed, loadout), RESULT);
test.each([
  [/cut short/, ""],
  [/cut short/, CODE.slice(0, -1)],
  [/damaged/, CODE.toLowerCase()],
  [/newer release/, writeCode(200, new Uint8Array(3))],
  [/newer release/, writeLink({ ...SPEC, rules: RULES_VERSION + 1 }, RESULT)],
  [/newer release/, writeLink({ ...SPEC, generator: 99 }, RESULT)],
  [/64 kB/, CODE + "x".repeat(64_000)],
  [/the tier/, withLoadout({ tier: TIERS.length + 1 })],
  [/the keepsakes/, withLoadout({ keepsakes: TROPHY_IDS.slice(0, 4) })],
  [/the pact "drought:3"/, withLoadout({ pacts: [{ id: "drought", level: 3 }] })],
  [/the loadout/, writeLink({ ...specOf(SPEC.seed, { hero: "twin" }), rules: 1 }, RESULT)],
  [/the weapon/, withLoadout({ weapon: "hammer" })],
  [/starting boon/, withLoadout({ boons: ["venom-coat"] })],
  [/floor/, writeLink(SPEC, { ...RESULT, floor: 6 })],
  [/floor/, writeLink(SPEC, { ...RESULT, ending: "victory" })],
])("a link is refused as %s", (cause, code) => {
  expect(destinationOf(`#run=${code}`).cause).toMatch(cause);
});

test.each([
  ["K7QM-2XPD", "k7qm 2xpd", "Ｋ７ＱＭ－２ＸＰＤ", " k7qm\u20132xpd\n", "K7\u200bQM2XPD"],
  ["0011-ABCD", "oOIl abcd"],
  ["Café noir", "CAFE\u0301-NOIR", "café\u00a0noir"],
  ["Straße", "STRASSE", "STRAẞE"],
  ["İstanbul", "istanbul", "ISTANBUL"],
  ["ΟΔΟΣ", "οδος", "οδοσ"],
  ["Склеп", "СКЛЕП"],
  ["무덤", "무덤".normalize("NFD")],
  ["ダンジョン", "ﾀﾞﾝｼﾞｮﾝ"],
  ["سرداب", "\u200fسرداب\u200e"],
  ["☠️ 💀", "☠💀"],
])("%s is one seed however it is typed", (...texts) => {
  expect(new Set(texts.map(seedFromText)).size).toBe(1);
  expect(seedFromText(texts[0])).not.toBe(seedFromText(`${texts[0]}x`));
});

test("any text gives a code that stands for itself, whatever its case and form", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      const seed = seedFromText(text);
      const forms = [
        seed,
        text.toUpperCase(),
        text.toLowerCase(),
        ...["NFC", "NFD", "NFKC"].map((form) => text.normalize(form)),
      ];
      expect(forms.map(seedFromText)).toEqual(forms.map(() => seed));
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
