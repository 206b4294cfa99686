import type { Run } from "../run.ts";
import type { Context, Routes } from "./context.ts";
import { endingScreen } from "./ending.ts";
import { playingScreen } from "./playing.ts";
import { quitScreen } from "./quit.ts";
import { resultsScreen } from "./results.ts";
import type { Screen } from "./screen.ts";
import { shopScreen } from "./shop.ts";
import { statsScreen } from "./stats.ts";
import { titleScreen } from "./title.ts";
import { weaponSelectScreen } from "./weapon-select.ts";

export function routesOf(context: Context, runs: { start(seed?: string): Run; stop(): void }): Routes {
  const menu = (make: (context: Context) => Screen) => (): void =>
    context.stack.fadeTo(() => {
      runs.stop();
      return make(context);
    });
  return {
    title: menu(titleScreen),
    weaponSelect: menu(weaponSelectScreen),
    shop: menu(shopScreen),
    stats: menu(statsScreen),
    quit: menu(quitScreen),
    play: (seed) => context.stack.fadeTo(() => playingScreen(context, runs.start(seed))),
    results({ result }) {
      if (!result) return;
      const show = (): void => context.stack.fadeTo(() => resultsScreen(context, result));
      if (result.record.ending === "victory") context.stack.fadeTo(() => endingScreen(context, show));
      else show();
    },
  };
}
