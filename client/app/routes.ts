import { unknownContentIn } from "../../core/formats/limits.ts";
import { dailyPlan, dayOf, isOutdated, type Plan, planOn } from "../career/plan.ts";
import { scoreText } from "../run/message.ts";
import type { Run } from "../run/run.ts";
import type { RunController } from "../run/run-controller.ts";
import { farewellTo, quitScreen } from "../screens/menus/quit.ts";
import { type TitleCursor, titleScreen } from "../screens/menus/title.ts";
import type { Context, Routes } from "../screens/navigation/context.ts";
import { openDialog } from "../screens/navigation/dialog.ts";
import { interrupt } from "../screens/navigation/interruptions.ts";
import type { Screen } from "../screens/navigation/screen.ts";
import { BLOOD } from "../ui/widgets/frame.ts";
import { type LaterScreens, withScreens } from "./load-screens.ts";

/** The date is read here, at the last moment, since any screen on the way may have been open over midnight. */
function start(context: Context, runs: RunController, plan: Plan): void {
  const { stack, host } = context;
  const today = (): number => dayOf(host.clock.date());
  const begin = (chosen: Plan): void => {
    host.forgetLink?.();
    withScreens(context, ({ playingScreen, Run }) =>
      stack.fadeTo(() => playingScreen(context, runs.start(planOn(chosen, today()), Run))),
    );
  };
  if (!isOutdated(plan, today()) || plan.rival?.who !== "sender") {
    begin(plan);
    return;
  }
  openDialog(context, {
    name: "daily-over",
    title: "The Day Has Changed",
    paragraphs: ["The sender's run is no longer the daily run. Only today's counts for your streak."],
    dismiss: "Back",
    choices: [
      { label: "Play Today's", choose: () => begin(dailyPlan(today())) },
      { label: "Race the Sender", choose: () => begin(plan) },
    ],
  });
}

function play(context: Context, runs: RunController, plan: Plan): void {
  const { suspended } = context;
  const begin = (): void => start(context, runs, plan);
  if (!suspended) {
    begin();
    return;
  }
  openDialog(context, {
    name: "abandon",
    title: "End Your Suspended Run?",
    trim: BLOOD,
    paragraphs: [
      `You have a run waiting: ${scoreText(suspended)}.`,
      `Starting this one ends it, and banks its ${suspended.gold} gold.`,
    ],
    dismiss: "Keep It",
    choices: [{ label: "End It and Start", choose: begin }],
  });
}

async function resume(
  context: Context,
  runs: RunController,
  { playingScreen, Run }: LaterScreens,
): Promise<void> {
  const { stack, go } = context;
  const openedFrom = stack.top;
  const reportFailure = (): void => {
    const banked = runs.suspended;
    runs.abandon();
    const cause = banked
      ? `${unknownContentIn(banked.spec.loadout) ?? "It is damaged."} Its ${banked.gold} gold has been banked.`
      : "It has been ended in another game.";
    interrupt(
      context,
      { name: "resume-refused", title: "That Run Cannot Be Continued", paragraphs: [cause] },
      go.title,
    );
  };
  const suspended = await runs.claim();
  if (stack.listening !== openedFrom) return;
  if (!suspended || unknownContentIn(suspended.plan.spec.loadout)) return reportFailure();
  stack.fadeTo(() => {
    const { run, started } = runs.play(suspended, Run);
    started.then(() => context.refresh(), reportFailure);
    return playingScreen(context, run);
  });
  context.refresh();
}

export function routesOf(
  context: Context,
  runs: RunController,
  benchmark?: (context: Context) => Screen,
): Routes {
  // A screen that is come back to is the same one, so it keeps its selection and its scrolling.
  const resultsByRun = new WeakMap<Run, Screen>();
  let stats: Screen | undefined;
  const titleCursor: TitleCursor = { label: null };
  const show = (make: (context: Context) => Screen): void =>
    context.stack.fadeTo(() => {
      // After a run, the title opens on Continue or New Run.
      if (context.run) titleCursor.label = null;
      runs.stop();
      return make(context);
    });
  const showLater = (make: (screens: LaterScreens) => Screen): void =>
    withScreens(context, (screens) => show(() => make(screens)));
  return {
    title: () => show(() => titleScreen(context, titleCursor)),
    weaponSelect: (seed) => showLater(({ weaponSelectScreen }) => weaponSelectScreen(context, seed)),
    enterSeed: () => showLater(({ enterSeedScreen }) => enterSeedScreen(context)),
    daily: () => showLater(({ dailyScreen }) => dailyScreen(context)),
    challenge: (challenge) => showLater(({ challengeScreen }) => challengeScreen(context, challenge)),
    replay: (replay, leave) =>
      showLater(({ replayScreen }) => {
        const controls = runs.watch(replay);
        // The player may have looked away while it loaded.
        if (context.host.terminal.hidden) controls.setPaused(true);
        return replayScreen(context, controls, leave ?? context.go.title);
      }),
    recap: ({ replay, marks }, screenOf) => show(() => screenOf(runs.watch(replay, marks))),
    shop: (leave) => showLater(({ shopScreen }) => shopScreen(context, leave ?? context.go.title)),
    feats: (leave, fresh) =>
      showLater(({ featsScreen }) => featsScreen(context, leave ?? context.go.title, fresh)),
    codex: (leave, page) => showLater(({ codexScreen }) => codexScreen(context, leave, page)),
    stats: (visit) =>
      showLater(({ statsScreen }) => {
        if (visit !== "again" || !stats) stats = statsScreen(context);
        return stats;
      }),
    bench: benchmark ? () => show(benchmark) : null,
    quit() {
      // Whoever comes back from here has asked to play again.
      titleCursor.label = null;
      if (context.host.quit) context.host.quit(farewellTo(context.store.save));
      else show(quitScreen);
    },
    play: (plan) => play(context, runs, plan),
    resume: () => withScreens(context, (screens) => void resume(context, runs, screens)),
    results: (run, visit) =>
      withScreens(context, ({ resultsScreen, endingScreen }) => {
        const { result } = run;
        if (!result) return;
        const results = (): Screen => {
          const screen = resultsByRun.get(run) ?? resultsScreen(context, run, result);
          resultsByRun.set(run, screen);
          return screen;
        };
        const showResults = (): void => context.stack.fadeTo(results);
        if (visit === "again") show(results);
        else if (result.record.ending === "victory")
          context.stack.fadeTo(() => endingScreen(context, showResults));
        else showResults();
      }),
  };
}
