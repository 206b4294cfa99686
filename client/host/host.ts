// Everything that the game needs from its environment. Menus hide whatever a host leaves out.

import type { ClipRenderer } from "../../core/protocol/clip.ts";
import type { EngineConnection, Surface } from "../../core/protocol/engine-api.ts";
import type { Replay } from "../../core/protocol/recording.ts";
import type { Grid } from "../../core/protocol/units.ts";
import type { Speaker } from "../sound/speaker.ts";
import type { DailyBoard } from "./board.ts";
import type { HostStorage } from "./storage.ts";

/** The game reads these whenever it draws or is resized, so they may be getters. */
export interface HostTerminal {
  /** The size at the start. Later ones go to the game's `resize`. */
  readonly grid: Grid;
  readonly colours: Surface["colours"];
  /** The terminal's own size, if it is larger than the grid. */
  readonly screen?: Grid;
  /** What a real terminal tells of keys. With `taps` there are no releases, and keys go to `input.taps`. */
  readonly keys?: "releases" | "taps";
  /** A warning to show the player, such as that the terminal is using a slow fallback renderer. */
  readonly warning?: string | null;
  /** Whether the player has asked their system for less motion. */
  readonly reducedMotion?: boolean;
  /** A cell's width on the screen, by which touch targets are sized. */
  readonly cellCssPx?: number;
  /** While nobody can see it, nothing is animated. */
  readonly hidden?: boolean;
  /** Resolves once the terminal has processed the bytes. The next frame waits for that. */
  write(bytes: Uint8Array): Promise<void>;
  /** 1 is the usual size. */
  readonly setTextScale?: (scale: number) => void;
  /** Sends text to a screen reader. */
  readonly announce?: (words: string) => void;
  readonly fullScreen?: {
    readonly on: boolean;
    /** Resolves to false if the request is denied. */
    set(on: boolean): Promise<boolean>;
  };
}

export interface Clock {
  /** Monotonic milliseconds, for animations. */
  now(): number;
  /** Milliseconds since 1970, for the daily run and the history. */
  date(): number;
  /** Calls `callback` after `ms`. Returns a function that cancels the timer. */
  after(ms: number, callback: () => void): () => void;
}

/** For a host with no file dialog. The game then asks for the file itself. */
export interface FileBrowser {
  /** The paths of the files with this ending that the player most likely wants, newest first. */
  list(ending: string): Promise<string[]>;
  /** Takes a path as the player typed it. Rejects with the cause, in words for the player. */
  open(path: string): Promise<Blob>;
}

/** Saves and opens files on the player's device. */
export interface Files {
  /** Resolves to the file's name or path. Rejects with the cause, in words for the player. */
  save(name: string, content: string | Uint8Array<ArrayBuffer>): Promise<string>;
  /** The system's file dialog, which gives null if the player cancels, or a way to do without one. */
  readonly chooser: (() => Promise<Blob | null>) | FileBrowser;
  /** Makes a clip or a picture to save, without holding up the game. */
  readonly renderClip: ClipRenderer;
}

/** A native text field, for what a terminal cannot do: text entry in any script, and selectable text. */
export type TextField =
  | {
      readonly kind: "entry";
      readonly label: string;
      /** The initial text. */
      readonly text: string;
      readonly onInput: (text: string, caret: number) => void;
    }
  | { readonly kind: "selection"; readonly text: string };

export interface Host {
  readonly terminal: HostTerminal;
  readonly engine: EngineConnection;
  readonly storage: HostStorage;
  readonly clock: Clock;
  /** What a shared link starts with: the game's address, without a query or a fragment. */
  readonly address: string;
  /** For new seeds and run ids. */
  randomBytes(count: number): Uint8Array;
  /** Called after a fatal error, once the game has disposed of itself. `replay` is of the run in progress. */
  onCrash(cause: string, replay: Replay | null): void;

  readonly files?: Files;
  readonly speaker?: Speaker;
  /** Writes to the clipboard. False if that is denied. */
  readonly copy?: (text: string) => Promise<boolean>;
  /** Shows text where it can be selected. It is for a host that cannot tell whether `copy` has worked. */
  readonly showText?: (text: string) => void;
  /** Opens the system's share sheet. False if that fails. */
  readonly share?: (text: string, url: string) => Promise<boolean>;
  /** Shows this field in place of any other. Without it, seeds are typed on an on-screen keyboard. */
  readonly showField?: (field: TextField | null) => void;
  /** Called once the link that opened the game has been used, so that a restart leads to Continue. */
  readonly forgetLink?: () => void;
  /** Starts the game afresh. A browser may remember that it could not fetch some code, and not try again until then. */
  readonly reload?: () => void;
  /** Ends the program, and leaves these words on the screen. */
  readonly quit?: (farewell: string) => void;
  readonly board?: DailyBoard;
}

/** Unique among every run and game that shares the host's storage. */
export function randomId(host: Pick<Host, "randomBytes">): string {
  return new BigUint64Array(Uint8Array.from(host.randomBytes(16)).buffer).join("-");
}
