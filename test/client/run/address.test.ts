import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { dailyPlan } from "../../../client/career/plan.ts";
import { destinationOf, isAddress } from "../../../client/run/address.ts";
import { ghostLink, shortLink } from "../../../client/run/message.ts";
import { resultText } from "../../../client/run/terms.ts";
import { seedFromSymbols, seedFromText } from "../../../core/protocol/seed.ts";
import { Player } from "../../support/player.ts";
import { recordOf, SEED } from "../../support/samples.ts";
import { DELIVERIES } from "./deliveries.ts";

/** Computed with the first release. */
const RELEASED_SEEDS = [
  ["Bob's crypt", "QAYP-5943"],
  ['say "boo"', "JG5Q-H64K"],
  ["my #daily grind", "ZP18-DW11"],
  ["#daily done!", "G3HA-HTQ6"],
  ["#benchmark", "83EZ-WFAM"],
  ["#daily-grind", "HK1W-YH96"],
  ["skeleton", "SKE1-ET0N"],
  ["skeleton!", "8A1E-EYMM"],
  ["master99!", "JPWK-RMXG"],
  ["the dark-cave run", "YEY3-JE1S"],
  ["THE DARK-CAVE RUN", "YEY3-JE1S"],
  ["dark-cave!", "F0DW-MH7W"],
  ["seed of doom", "CCMX-Z2WG"],
  ["seed skeleton", "51BG-EESB"],
  ["best-2024 run", "61TT-J0ZX"],
  ["class of 2024-2025", "611B-KPAW"],
  ["550e8400-e29b-41d4-a716-446655440000", "44G3-TV78"],
  ["hello.", "BVRJ-62WW"],
  ["(hello)", "MD56-3R73"],
  ["**bold**", "F0AV-N5YE"],
  ["a&amp;b", "KQNC-FA80"],
  ["100%25", "2CPC-01GR"],
  ["a\\-b", "VVSR-1PGN"],
  ["why?x=1", "BQ0S-SPS4"],
  ["first steps", "2GG3-1JN9"],
  ["Склеп 墓 💀", "JCR9-CS1X"],
  ["daily 20000", "04W6-KY26"],
  ["and/or", "Y9SH-X2M0"],
];
const SECOND_SIMULATED_SEED = "0VE3-QN57";

const HOME = "https://example.org/my_games/cryptfall/";
const RUN = recordOf("one");
const SHARED = { ...RUN, result: RUN };
const samples = Array.from({ length: 100 }, (_, nth) => ({ x: nth, y: 9, act: "move" }));
const GHOST = { stepTicks: 6, visits: [{ floor: 1, room: 0, col: 0, row: 0, ticks: 594, samples }] };
const LINK = ghostLink(HOME, SHARED, GHOST);
const CODES = fc.array(fc.nat(31), { minLength: 8, maxLength: 8 }).map(seedFromSymbols);

/** The seed that Enter Seed plays for this text, or the screen that it stops at. */
function entered(text) {
  const player = new Player().click("Enter Seed");
  player.field.onInput(text, text.length);
  return player.keys("Enter").screen === "weapon-select"
    ? player.keys("Enter").worker.runs[0].seed
    : player.screen;
}

describe.each(Object.entries(DELIVERIES))("with %s", (_, deliver) => {
  test("a run's link opens that run and its ghost", () => {
    expect(destinationOf(deliver(LINK)).challenge).toEqual(destinationOf(LINK).challenge);
    expect(destinationOf(LINK).challenge).toMatchObject({ spec: RUN.spec, ghostFault: null });
  });

  test("a link to any code opens that seed", () => {
    fc.assert(
      fc.property(CODES, (seed) => {
        expect(destinationOf(deliver(`${HOME}#seed=${seed}`))).toEqual({ to: "seed", seed });
      }),
      { seed: 1, examples: [["3D3D-3DAB"], ["1234-5678"], ["DARK-CAVE"], ["2020-20AB"]] },
    );
  });

  test.each([
    "crypt",
    "first steps",
    "Bob's crypt",
    "墓 💀",
    "my_seed",
    "3D maze",
    "skeleton",
    "my #daily grind",
  ])("a link to the words %s opens that seed, or offers it", (words) => {
    const { seed, readings } = destinationOf(deliver(`${HOME}#seed=${encodeURIComponent(words)}`));
    expect(seed ? [seed] : readings.map(seedFromText)).toContain(seedFromText(words));
  });

  test("a link to the daily run opens it", () => {
    expect(destinationOf(deliver(`${HOME}#daily`))).toEqual({ to: "daily" });
  });
});

test("whatever two apps do to a link in turn, it opens no other dungeon", () => {
  const delivery = fc.constantFrom(...Object.values(DELIVERIES));
  fc.assert(
    fc.property(CODES, delivery, delivery, (code, first, second) => {
      expect([code, undefined]).toContain(destinationOf(second(first(`${HOME}#seed=${code}`))).seed);
      const { seed, challenge } = destinationOf(second(first(LINK)));
      expect([SEED, undefined]).toContain(seed ?? challenge?.spec.seed);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("a line may break anywhere in a link", () => {
  for (const link of [`${HOME}#seed=${SEED}`, shortLink(HOME, SHARED)])
    for (const lineBreak of ["\n", "\r\n> > ", "<br>"])
      for (let at = 1; at < link.length; at++)
        expect(destinationOf(link.slice(0, at) + lineBreak + link.slice(at)), `${at}`).toEqual(
          destinationOf(link),
        );
});

test.each([
  "Seed YHDR-A9QQ",
  "seed: yhdr a9qq",
  "YHDR-A9QQ.",
  "**YHDR\\-A9QQ**",
  "“YHDR–A9QQ”",
  "try yhdr-a9qq, it is brutal",
  "YHDRA9QQ lol",
  "これYHDR-A9QQです",
  "YHDRA9QQ!",
  "YHDR-A9QQ at https://ab12-cd34.example.org/",
  "#seed=YHDR-A9QQ%20have%20fun",
  "#seed=yhdr-a9qq)",
  "%23seed%3DYHDR-A9QQ",
  "Cryptfall · Seed YHDR-A9QQ · Sword My run: floor 1, 2 rooms, 12 kills, 1:40. Can you beat it?",
])("Enter Seed finds the code in %s", (text) => {
  expect(entered(text)).toBe("YHDR-A9QQ");
});

test("any code is found after Seed, and before a full stop", () => {
  fc.assert(
    fc.property(CODES, (seed) => {
      for (const text of [
        `Seed ${seed}`,
        `${seed}.`,
        `I won on seed ${seed} today`,
        `seed ${seed.toLowerCase()}`,
      ])
        expect(destinationOf(text)).toEqual({ to: "seed", seed });
    }),
    { seed: 1, numRuns: 500, examples: [["1234-5678"], ["DARK-CAVE"]] },
  );
});

test.each(RELEASED_SEEDS)("%s holds no code or link, and keeps its seed", (text, seed) => {
  expect([isAddress(text), seedFromText(text), entered(text)]).toEqual([false, seed, seed]);
});

test("the seeds that the command derives from a code stay as they were", () => {
  expect(seedFromText("YHDR-A9QQ/1")).toBe(SECOND_SIMULATED_SEED);
});

test("curly quotes count as straight ones", () => {
  expect(["Bob’s crypt", "say “boo”"].map(entered)).toEqual(["Bob's crypt", 'say "boo"'].map(seedFromText));
});

test("Copy Result, pasted whole or after a hashtag, opens its link", () => {
  const pasted = `${resultText(SHARED)}\n${LINK}`;
  for (const text of [pasted, `#daily done! ${LINK}`]) expect(entered(text)).toBe("challenge");
  expect(entered(pasted.slice(0, pasted.indexOf("#run=") + 20))).toBe("link-refused");
  const daily = dailyPlan(20_000);
  expect(entered(resultText({ ...daily, result: RUN }))).toBe(daily.spec.seed);
});

test.each([
  ["#seed=YHDR-A9Q", "link-unclear"],
  ["#seed=YHDR-", "link-unclear"],
  ["#seed=YHDR-A9QQhave fun", "link-unclear"],
  [`${HOME}#seed=first%20st…`, "link-unclear"],
  ["YHDR-A9QQ or K7QM-2XPD", "link-unclear"],
  [HOME, "link-refused"],
  [`${HOME}#se`, "link-refused"],
  [`${LINK} ${shortLink(HOME, { ...SHARED, result: { ...RUN, kills: 1 } })}`, "link-refused"],
])("%s opens no dungeon", (text, screen) => {
  expect(entered(text)).toBe(screen);
});

test("where a full stop may belong to a seed's words, the player chooses", () => {
  const played = (choice) => {
    const player = new Player({ grid: { cols: 80, rows: 24 } }).follow("#seed=hello.");
    expect(player.words).toMatch(/may be damaged.*1: hello 2: hello\. /);
    return player.click(choice).keys("Enter").worker.runs[0].seed;
  };
  expect(["Play 1", "Play 2"].map(played)).toEqual(["hello", "hello."].map(seedFromText));
  expect(destinationOf("#seed=hello%2E").seed).toBe(seedFromText("hello."));
});

test("a seed of 62,000 combining marks is refused before it is normalised", () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  const { cause } = destinationOf(`#seed=${"\u0301\u0316".repeat(31_000)}`);
  const longest = Math.max(0, ...normalize.mock.contexts.map(({ length }) => length));
  normalize.mockRestore();
  expect(cause).toMatch(/2,000 characters/);
  expect(longest).toBeLessThan(100);
});
