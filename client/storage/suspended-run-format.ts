// The suspended run as it is stored. The stored field names are those of the first release, and never change.
import * as v from "valibot";
import { ACTS } from "../../core/formats/ghost.ts";
import { BUILD_AND_MAP, ROOM } from "../../core/formats/replay/segment.ts";
import { RUN_STATE } from "../../core/formats/run-state.ts";
import {
  COUNT,
  ID,
  MOST_FLOORS,
  MOST_ROOMS_A_FLOOR,
  RESULT,
  SPEC,
  TOTAL,
  whole,
} from "../../core/formats/schemas.ts";
import type { Ghost } from "../../core/protocol/ghost.ts";
import { addSegment, type StoredSegment } from "../../core/protocol/recording.ts";
import { GENERATOR_VERSION, RULES_VERSION } from "../../core/protocol/run.ts";
import type { Plan } from "../career/plan.ts";
import type { RunRecord } from "../career/save.ts";
import { ORIGIN, RUN_RECORD } from "./save-format.ts";

export const SUSPENSION_VERSION = 1;

/** The one entry that is rewritten as the run goes on. */
export interface Head {
  /** The only game that may add to the run. */
  readonly owner: string;
  readonly batches: number;
  /** What giving up now would bank. */
  readonly record: RunRecord;
}

export type StoredHead = Head & v.InferOutput<typeof VERSIONS>;

/** Far more than the second that a segment holds. A ghost takes work for each tick that a segment claims. */
const MOST_SEGMENT_TICKS = 1000;

const VERSIONS = v.object({ version: v.number(), rules: v.number(), generator: v.number() });
const HEAD = v.object({ owner: v.string(), batches: COUNT, record: RUN_RECORD });

const INTEGER = v.pipe(v.number(), v.safeInteger());
const PIXELS = whole(-1024, 1024);
const SAMPLES = v.array(v.object({ x: PIXELS, y: PIXELS, act: v.picklist(ACTS) }));

const GHOST: v.GenericSchema<unknown, Ghost> = v.object({
  stepTicks: whole(1, Number.MAX_SAFE_INTEGER),
  visits: v.array(
    v.pipe(
      v.object({
        floor: whole(1, MOST_FLOORS),
        room: whole(0, MOST_ROOMS_A_FLOOR),
        col: INTEGER,
        row: INTEGER,
        ticks: TOTAL,
        marks: SAMPLES,
      }),
      v.transform(({ marks, ...visit }) => ({ ...visit, samples: marks })),
    ),
  ),
});

const PLAN: v.GenericSchema<unknown, Plan> = v.object({
  spec: SPEC,
  origin: ORIGIN,
  rival: v.nullable(
    v.object({
      who: v.picklist(["sender", "leader", "best"]),
      result: RESULT,
      ghost: v.nullable(GHOST),
      hero: v.optional(ID),
      unranked: v.optional(v.literal(true)),
    }),
  ),
});

const BYTES = v.instance(Uint8Array);
const BATCH: v.GenericSchema<unknown, StoredSegment[]> = v.array(
  v.pipe(
    v.object({
      door: v.nullable(v.object({ checkpoint: RUN_STATE, rules: COUNT })),
      room: v.nullable(ROOM),
      chart: v.nullable(BUILD_AND_MAP),
      steps: BYTES,
      film: BYTES,
      marks: SAMPLES,
      tick: TOTAL,
      hash: v.string(),
      damage: v.optional(v.array(v.tuple([v.string(), TOTAL]))),
    }),
    v.check(({ door, room, chart, tick }) =>
      door ? !!room && !!chart && door.checkpoint.tick === tick : !room,
    ),
    v.transform(({ chart, film, marks, ...segment }) => ({
      ...segment,
      buildAndMap: chart,
      packedSnapshots: film,
      samples: marks,
    })),
  ),
);

export function headEntry(head: Head): StoredHead {
  return { version: SUSPENSION_VERSION, rules: RULES_VERSION, generator: GENERATOR_VERSION, ...head };
}

export function planEntry({ rival, ...plan }: Plan): unknown {
  const ghost = rival?.ghost && {
    ...rival.ghost,
    visits: rival.ghost.visits.map(({ samples, ...visit }) => ({ ...visit, marks: samples })),
  };
  return { ...plan, rival: rival && { ...rival, ghost } };
}

export function batchEntry(segments: readonly StoredSegment[]): unknown {
  return segments.map(({ door, room, buildAndMap, steps, packedSnapshots, samples, tick, hash, damage }) => ({
    door,
    room,
    chart: buildAndMap,
    steps,
    film: packedSnapshots,
    marks: samples,
    tick,
    hash,
    ...(damage && { damage }),
  }));
}

/** `"newer"` if a later release wrote it, and null if it is missing or damaged. */
export function readHead(stored: unknown): (Head & { readonly version: number }) | "newer" | null {
  if (!v.is(VERSIONS, stored)) return null;
  const { version, rules, generator } = stored;
  if (version > SUSPENSION_VERSION || rules > RULES_VERSION || generator > GENERATOR_VERSION) return "newer";
  const head = v.safeParse(HEAD, stored);
  return head.success ? { ...head.output, version } : null;
}

/** Null if it is missing or damaged. */
export function readPlan(stored: unknown): Plan | null {
  const plan = v.safeParse(PLAN, stored, { abortEarly: true });
  return plan.success ? plan.output : null;
}

/** The recording up to the first batch that is missing or damaged. It is `whole` if there is no such batch. */
export function readSegments(batches: readonly unknown[]): { segments: StoredSegment[]; whole: boolean } {
  const segments: StoredSegment[] = [];
  for (const stored of batches) {
    const batch = v.safeParse(BATCH, stored, { abortEarly: true });
    if (!batch.success) return { segments, whole: false };
    for (const segment of batch.output) {
      addSegment(segments, segment);
      const before = segments.at(-2);
      const ticks = segment.tick - (before?.tick ?? segment.tick);
      if (ticks < 0 || ticks > MOST_SEGMENT_TICKS || !(before || segment.door))
        return { segments: segments.slice(0, -1), whole: false };
    }
  }
  return { segments, whole: true };
}
