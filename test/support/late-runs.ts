// Builds that real runs have ended with: the bot's under today's rules, and the victory of each release.
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { readReplay } from "../../core/formats/replay/file.ts";
import { specOf } from "../../core/protocol/run.ts";
import { seedFromText } from "../../core/protocol/seed.ts";
import { recordOut } from "../../worker/engine/headless/record.ts";
import { Simulation } from "../../worker/sim/simulation.ts";
import { RELEASES, victoryFile } from "../releases/released.ts";
import { kernel } from "./kernel.ts";

/** A whole recorded run of the expert bot, with every upgrade and assist on. */
export function lateRun(weapon) {
  const spec = specOf(seedFromText(weapon), { weapon, upgrades: UPGRADES.ids, assist: true });
  const simulation = new Simulation(kernel.physics(), spec);
  const { replay, report } = recordOut(simulation, { skill: "expert" });
  return { ...replay, report, status: simulation.status() };
}

export const releasedBuilds = () =>
  Promise.all(
    RELEASES.map(async (release) => {
      const { segments } = await readReplay(victoryFile(release));
      // The first rules had one hero, and no temperings or unlocks.
      return {
        hero: "knight",
        temperings: [],
        unlocks: [],
        ...segments.findLast(({ buildAndMap }) => buildAndMap).buildAndMap.build,
      };
    }),
  );
