import {
  type Ghost,
  type GhostPlayback,
  type GhostSample,
  type GhostVisit,
  SAMPLE_TICKS,
} from "../../core/protocol/ghost.ts";
import type { StoredSegment } from "../../core/protocol/recording.ts";
import type { Status } from "../../core/protocol/status.ts";
import { TICKS_PER_SECOND, ticks } from "../../core/protocol/units.ts";
import type { Standing } from "../ui/hud/hud.ts";
import { clockText } from "../ui/words.ts";

const SPLIT_SHOWS_TICKS = ticks(4);

/** Builds a ghost from a recorded run. */
export function ghostOf(segments: readonly StoredSegment[]): Ghost {
  const visits: (Omit<GhostVisit, "ticks" | "samples"> & { ticks: number; samples: GhostSample[] })[] = [];
  let enteredAt = 0;
  for (const { room, buildAndMap, samples, tick } of segments) {
    if (room) {
      const { col = 0, row = 0 } = buildAndMap?.map.find(({ id }) => id === room.id) ?? {};
      visits.push({ floor: room.floor, room: room.id, col, row, ticks: 0, samples: [] });
      enteredAt = tick;
    }
    const visit = visits.at(-1);
    if (!visit) continue;
    visit.samples.push(...samples);
    visit.ticks = tick - enteredAt;
  }
  return { stepTicks: SAMPLE_TICKS, visits };
}

function splitOf(lead: number): Standing["split"] {
  const seconds = Math.abs(lead) / TICKS_PER_SECOND;
  const gap = seconds < 60 ? `${seconds.toFixed(1)} s` : clockText(Math.abs(lead));
  return { words: `${gap} ${lead >= 0 ? "ahead" : "behind"}`, ahead: lead >= 0 };
}

/** A run against a ghost. */
export class Race {
  readonly #stepTicks: number;
  readonly #visits: readonly (GhostVisit & { readonly enteredAt: number })[];
  readonly #died: boolean;
  readonly #hero: string;
  #split: { readonly until: number; readonly split: Standing["split"] } | null = null;

  constructor({ stepTicks, visits }: Ghost, died: boolean, hero: string) {
    let clock = 0;
    this.#stepTicks = stepTicks;
    this.#died = died;
    this.#hero = hero;
    this.#visits = visits.map((visit) => {
      clock += visit.ticks;
      return { ...visit, enteredAt: clock - visit.ticks };
    });
  }

  /** Call it on entering a room. Returns the ghost's nth visit to it for the hero's nth, or else its last. */
  enter(segments: readonly StoredSegment[]): GhostPlayback | null {
    const { room, tick = 0 } = segments.findLast((segment) => segment.room) ?? {};
    const earlier =
      segments.filter((segment) => segment.room?.floor === room?.floor && segment.room?.id === room?.id)
        .length - 1;
    const ghostVisits = this.#visits.filter((visit) => visit.floor === room?.floor && visit.room === room.id);
    const visit = ghostVisits[earlier] ?? ghostVisits.at(-1);
    const timed = visit && earlier === 0 && tick > 0;
    this.#split = timed ? { until: tick + SPLIT_SHOWS_TICKS, split: splitOf(visit.enteredAt - tick) } : null;
    if (!visit) return null;
    return {
      enteredAt: tick,
      stepTicks: this.#stepTicks,
      visit,
      falls: this.#died && visit === this.#visits.at(-1),
      hero: this.#hero,
    };
  }

  standing({ tick, floor }: Status): Standing {
    const visit = this.#visits.findLast(({ enteredAt }) => enteredAt <= tick);
    const over = !visit || tick >= visit.enteredAt + visit.ticks;
    return {
      place: visit?.floor === floor ? visit : null,
      split: this.#split && tick < this.#split.until ? this.#split.split : null,
      whereabouts: `Ghost ${over ? (this.#died ? "fell" : "ended") : "is"} on floor ${visit?.floor ?? 1}`,
    };
  }
}
