import type { GameEvent } from "../../core/protocol/event.ts";
import type { Status } from "../../core/protocol/status.ts";
import type { View } from "../../core/protocol/ui.ts";
import type { MenuSound, Speaker, Theme } from "./speaker.ts";

/** What the music needs to know of the screen on top. */
interface ShownScreen {
  readonly name: string;
  readonly backdrop: View["backdrop"];
  readonly live?: boolean;
}

/** Screens with no run behind them play the title's theme, except these. */
const THEMES: Readonly<Record<string, Theme>> = {
  ending: { play: "victory" },
  "true-ending": { play: "true-ending" },
  loading: { play: "silence" },
  replay: { play: "silence" },
  benchmark: { play: "silence" },
  stopped: { play: "silence" },
  quit: { play: "silence" },
};

function themeOf({ outcome, floor, boss, wave, map, room }: Status): Theme {
  if (outcome) return { play: outcome };
  if (boss) return { play: "floor", floor, mood: "boss", boss: boss.id };
  const mood = wave ? "fight" : "calm";
  const isBelow = map.some(({ id, kind }) => id === room && kind === "undercroft");
  return isBelow ? { play: "undercroft", mood } : { play: "floor", floor, mood };
}

/** Chooses the music and sounds for menus, runs and replays. */
export class Soundtrack {
  readonly #speaker: Speaker | undefined;
  #status: Status | null = null;
  #showsRun = false;
  #cued = false;

  constructor(speaker: Speaker | undefined) {
    this.#speaker = speaker;
  }

  cue(sound: MenuSound | null): void {
    this.#cued = true;
    if (sound) this.#speaker?.menu(sound);
  }

  /** Runs a menu action and plays `usual`, unless the action calls `cue` itself. */
  withSound(usual: MenuSound | null, act: () => void): void {
    this.#cued = false;
    act();
    if (!this.#cued) this.cue(usual);
  }

  playEvents(status: Status | null, events: readonly GameEvent[]): void {
    this.#status = status ?? this.#status;
    // The demo behind the title makes no sound.
    if (!this.#showsRun || !this.#status) return;
    const { x, y, build } = this.#status;
    this.#speaker?.events(events, { x, y, hero: build.hero });
  }

  follow({ name, backdrop, live }: ShownScreen, gaveUp: boolean): void {
    this.#showsRun = backdrop === "run";
    const status = this.#showsRun ? this.#status : null;
    const theme: Theme = gaveUp
      ? { play: "death" }
      : status
        ? themeOf(status)
        : (THEMES[name] ?? { play: "title" });
    this.#speaker?.setTheme(theme);
    this.#speaker?.setDucked("mood" in theme && !live && name !== "replay");
  }
}
