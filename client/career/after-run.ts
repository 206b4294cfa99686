import { resultOf } from "../../core/protocol/result.ts";
import type { RunSpec } from "../../core/protocol/run.ts";
import type { Status } from "../../core/protocol/status.ts";
import { bank } from "./career.ts";
import { newFeats, withFeatsTold } from "./feats.ts";
import { takingsOf } from "./record.ts";
import type { Save } from "./save.ts";

/** The save after a run with its own loadout and that run's results, for careers that are played without a game. */
export function saveAfterRun(save: Save, spec: RunSpec, status: Status): Save {
  const banked = bank(save, {
    ...resultOf(status),
    ...takingsOf(spec, status, save.deeds),
    id: `run-${save.career.runs + 1}`,
    spec,
    origin: { kind: "own" },
    ending: status.outcome ?? "gave-up",
    endedAt: 0,
    beatSender: false,
  });
  return withFeatsTold(banked, newFeats(banked));
}
