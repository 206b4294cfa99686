import type { Run } from "../run.ts";
import type { Files } from "../storage/files.ts";
import type { SaveStore } from "../storage/store.ts";
import type { ScreenStack } from "./stack.ts";

/** The places that a screen can fade to. Screens go through these, so that none imports another in a circle. */
export interface Routes {
  title(): void;
  weaponSelect(): void;
  /** Starts a run with the save's loadout, on a fresh seed unless one is given or was asked for. */
  play(seed?: string): void;
  results(run: Run): void;
  shop(): void;
  stats(): void;
  quit(): void;
}

/** What screens may use. */
export interface Context {
  readonly stack: ScreenStack;
  readonly go: Routes;
  readonly store: SaveStore;
  readonly files: Files;
  /** Milliseconds on a steady clock. */
  readonly now: () => number;
  /** The seed that the address asks the next run to have. */
  readonly askedSeed: string | null;
  /** What the player should know of storage or the renderer. */
  readonly warning: string | null;
  /** Draws again, after a change that no input or frame brought. */
  refresh(): void;
}
