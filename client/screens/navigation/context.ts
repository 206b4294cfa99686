import type { Feat } from "../../../core/content/feats.ts";
import type { Challenge } from "../../../core/formats/link.ts";
import type { Replay } from "../../../core/protocol/recording.ts";
import type { Plan } from "../../career/plan.ts";
import type { RunRecord } from "../../career/save.ts";
import type { Host } from "../../host/host.ts";
import type { KeyLabels } from "../../input/key-labels.ts";
import type { Recap } from "../../run/recap/recap.ts";
import type { ReplayControls } from "../../run/replay-controls.ts";
import type { Run } from "../../run/run.ts";
import type { MenuSound } from "../../sound/speaker.ts";
import type { BestGhosts } from "../../storage/best-ghosts.ts";
import type { KeptReplays } from "../../storage/kept-replays.ts";
import type { SaveStore } from "../../storage/save-store.ts";
import type { Screen } from "./screen.ts";
import type { ScreenStack } from "./stack.ts";

/** The screens that can be opened with a fade. Going through these avoids circular imports between screens. */
export interface Routes {
  title(): void;
  /** Leads to a run with the save's loadout, on a random seed unless one is given. */
  weaponSelect(seed?: string): void;
  /** Starts a run. If another is suspended, it asks first. */
  play(plan: Plan): void;
  /** Continues the suspended run. */
  resume(): void;
  /** A victory shows its ending first, unless the player is coming back to its results. */
  results(run: Run, visit?: "again"): void;
  enterSeed(): void;
  daily(): void;
  challenge(challenge: Challenge): void;
  /** Leaving a replay, the shop, the feats or the codex leads to the title, unless `leave` is given. */
  replay(replay: Replay, leave?: () => void): void;
  recap(recap: Recap, screenOf: (controls: ReplayControls) => Screen): void;
  shop(leave?: () => void): void;
  /** Any that are `fresh` are listed first. */
  feats(leave?: () => void, fresh?: readonly Feat[]): void;
  /** Opens at the introduction, unless a page's id is given. */
  codex(leave?: () => void, page?: string): void;
  /** Coming back to it finds it as it was left. */
  stats(visit?: "again"): void;
  /** Null if the host has no benchmark. */
  readonly bench: (() => void) | null;
  quit(): void;
}

/** What screens may use. */
export interface Context {
  readonly host: Host;
  readonly store: SaveStore;
  readonly ghosts: BestGhosts;
  readonly replays: KeptReplays;
  readonly stack: ScreenStack;
  readonly go: Routes;
  /** Milliseconds on a monotonic clock. */
  readonly now: () => number;
  /** The run on the screen, if any. */
  readonly run: Run | null;
  /** The run that Continue leads to. */
  readonly suspended: RunRecord | null;
  /** A warning about storage or the renderer, for menus to show. */
  readonly warning: string | null;
  /** One line on how a real terminal differs; null in other hosts. */
  readonly terminalNote: string | null;
  readonly keyLabels: KeyLabels;
  /** Ask before spending gold or a choice. It is false for the second half of a double click, and the like. */
  isDeliberate(): boolean;
  /** Plays a sound, or none, in place of the one that the press or click would make. */
  cue(sound: MenuSound | null): void;
  /** Redraws after a change that did not come from input or a frame. */
  refresh(): void;
}
