import type { Replay } from "../../worker/contract/recording.ts";
import type { Challenge } from "../../worker/formats/link.ts";
import type { MenuSound } from "../audio/sound.ts";
import type { Legend } from "../input/legend.ts";
import type { Shell } from "../preferences.ts";
import type { Plan } from "../progression/plan.ts";
import type { RunRecord } from "../progression/save.ts";
import type { Run } from "../run.ts";
import type { Page } from "../share/page.ts";
import type { Files } from "../storage/files.ts";
import type { Stores } from "../storage/open.ts";
import type { ScreenStack } from "./stack.ts";

/** The places that a screen can fade to. Screens go through these, so that none imports another in a circle. */
export interface Routes {
  title(): void;
  /** The way to a run with the save's loadout, on a fresh seed unless one is given. */
  weaponSelect(seed?: string): void;
  /** Starts a run. If another is suspended, it asks first. */
  play(plan: Plan): void;
  /** Continues the suspended run. */
  resume(): void;
  results(run: Run): void;
  enterSeed(): void;
  daily(): void;
  challenge(challenge: Challenge): void;
  replay(replay: Replay): void;
  shop(): void;
  stats(): void;
  bench(): void;
  quit(): void;
}

/** What screens may use. */
export interface Context extends Omit<Stores, "suspension"> {
  readonly stack: ScreenStack;
  readonly go: Routes;
  readonly files: Files;
  readonly page: Page;
  /** Milliseconds on a steady clock. */
  readonly now: () => number;
  /** The run that Continue leads to. */
  readonly suspended: RunRecord | null;
  /** What the player should know of storage or the renderer. */
  readonly warning: string | null;
  readonly legend: Legend;
  /** Null where there is no window. */
  readonly shell: Shell | null;
  /** Plays a sound, or none, in place of the one that the press or click would make. */
  cue(sound: MenuSound | null): void;
  /** Draws again, after a change that no input or frame brought. */
  refresh(): void;
}
