// What replay version 2 added: the special's charge and presses, banishing, travel and the doors' signs.
import { expect, test } from "vitest";
import { ByteWriter } from "../../../core/formats/codec/bytes.ts";
import { FormatError } from "../../../core/formats/codec/format-error.ts";
import { Words } from "../../../core/formats/replay/fields.ts";
import { readReplay, writeReplay } from "../../../core/formats/replay/file.ts";
import { snapshotsOf } from "../../../core/formats/replay/segment-snapshots.ts";
import { checkSnapshots, packSnapshots, unpackSnapshots } from "../../../core/formats/replay/snapshots.ts";
import { packSteps, unpackSteps } from "../../../core/formats/replay/steps.ts";
import { trackFields, writeTracks } from "../../../core/formats/replay/tracks.ts";
import { IDLE } from "../../../core/protocol/input.ts";
import { NO_PROMPT } from "../../../core/protocol/prompt.ts";
import { bytesOf } from "../../support/fixtures.ts";
import { arena, hall } from "../../worker/sim/arena.ts";

const read = (bytes) => readReplay(new Blob([bytes]));
const FIRST = await read(bytesOf("replay-v1.cryptfall"));
const fight = arena(hall("@....a"));
/** A second in which the special is used, and begins to recharge. */
const SNAPSHOTS = Array.from({ length: 60 }, (_, tick) => {
  const { picture, status } = fight.play(1, { special: tick === 5 });
  return { picture, status, events: [] };
});
const WITHOUT_TRACK = packSnapshots(
  SNAPSHOTS.map((each) => ({ ...each, status: { ...each.status, specialCharge: null } })),
);

function chargesIn(bytes) {
  const unpacked = unpackSnapshots(bytes);
  return SNAPSHOTS.map(
    ({ picture, status }, nth) => unpacked.snapshot(nth, picture.room, status).status.specialCharge,
  );
}

/** The snapshots, with a track that the game would not write. */
function withCharges(charges) {
  const out = new ByteWriter().raw(WITHOUT_TRACK);
  const any = [-999, 999];
  const rows = charges.map((charge) => (charge === null ? [] : [{ x: 0, y: 0, id: 0, charge }]));
  writeTracks(out, new Words(), trackFields({ x: any, y: any, id: any, charge: any }), rows, 99);
  // No allies, props or changes.
  return out.count(0).count(0).count(0).finish();
}

test("the special's charge comes back tick for tick", () => {
  const charges = SNAPSHOTS.map(({ status }) => status.specialCharge);
  expect(charges.slice(4, 6)).toEqual([100, 0]);
  expect(chargesIn(packSnapshots(SNAPSHOTS))).toEqual(charges);
});

test("a replay of version 1 shows no special and presses none, also once it is written again", async () => {
  for (const { segments } of [FIRST, await read(await writeReplay(FIRST))]) {
    expect(new Set([...snapshotsOf(segments)].map(({ status }) => status.specialCharge))).toEqual(
      new Set([null]),
    );
    const inputs = segments.flatMap(({ steps }) => unpackSteps(steps)).filter((step) => "attack" in step);
    expect(new Set(inputs.map(({ special }) => special))).toEqual(new Set([false]));
  }
});

test("a track with a gap, or a charge out of range, is refused", () => {
  const full = Array(60).fill(7);
  expect(chargesIn(withCharges(full))).toEqual(full);
  expect(() => checkSnapshots(withCharges(full.with(30, null)))).toThrow(FormatError);
  for (const charge of [-1, 101])
    expect(() => checkSnapshots(withCharges(full.with(30, charge)))).toThrow("a picture's charge");
});

test("a track that is cut anywhere is refused", () => {
  const whole = packSnapshots(SNAPSHOTS);
  expect(whole.length).toBeGreaterThan(WITHOUT_TRACK.length + 1);
  for (let length = WITHOUT_TRACK.length + 1; length < whole.length; length++)
    expect(() => checkSnapshots(whole.subarray(0, length))).toThrow(FormatError);
});

test("presses of the special, banishes, temperings and journeys come back as they were", () => {
  const steps = [
    { ...IDLE, special: true },
    { prompt: 3, banish: "pyre", stock: [{ kind: "boon", id: "fury" }] },
    { prompt: 4, card: { kind: "tempering", id: "cleaver" } },
    { prompt: NO_PROMPT, travel: 2 },
    IDLE,
  ];
  expect(unpackSteps(packSteps(steps))).toEqual(steps);
  expect(() => unpackSteps(packSteps([{ prompt: NO_PROMPT, travel: -1 }]))).toThrow(FormatError);
});
