// The client describes its screens as a short list of these, drawn in order over the lit scene.
// Colours are 0xRRGGBB, amounts run from 0 to 256, and x and y are pixels: a cell is one wide and two tall.

import type { Grid } from "./units.ts";

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A solid rectangle. It hides any text under it. */
export interface PanelOp extends Rect {
  readonly op: "panel";
  readonly colour: number;
}

/** Real terminal text. */
export interface TextOp {
  readonly op: "text";
  readonly col: number;
  readonly row: number;
  readonly text: string;
  readonly colour: number;
  readonly background: number;
}

/** A sprite from core/art by its top left corner. It hides any text under it. */
export interface SpriteOp {
  readonly op: "sprite";
  readonly id: string;
  readonly x: number;
  readonly y: number;
  /** Wraps round the strip's length. */
  readonly frame?: number;
  readonly scale?: number;
  readonly flip?: boolean;
  readonly opacity?: number;
  readonly tint?: number;
  readonly tintAmount?: number;
  readonly clip?: Rect;
}

/** Mixes a colour (black unless given) into all that is drawn so far, text too. */
export interface DimOp {
  readonly op: "dim";
  readonly amount: number;
  readonly colour?: number;
  /** The whole screen unless given. */
  readonly area?: Rect;
}

/** Draws nothing. It says where the HUD has its last full heart, for a boss to tear out. The next lies `pitch` to the right. */
export interface HeartSlotOp extends Rect {
  readonly op: "heart-slot";
  readonly pitch: number;
}

export type UiOp = PanelOp | TextOp | SpriteOp | DimOp | HeartSlotOp;

/** One line of the controls that the first room shows. */
export interface ControlsHelpLine {
  readonly action: string;
  readonly keys: string;
}

/** Everything that the client wants on the screen. */
export interface View {
  /** Views arrive both from `show` and as replies to frames, so the engine keeps the one with the highest serial. */
  readonly serial: number;
  /**
   * What lies under the UI: the run; the title's moving dungeon; that dungeon standing still, which costs
   * nothing a frame; or black.
   */
  readonly backdrop: "run" | "moving" | "still" | "none";
  /** Rows kept free for the HUD. The camera frames the run in the rows between. */
  readonly hudRows: { readonly top: number; readonly bottom: number };
  readonly ops: readonly UiOp[];
  /** Asks for another frame even if nothing changes, so that the next view can follow. */
  readonly animating: boolean;
}

/** The part of the screen between the HUD's bands. */
export function sceneArea({ cols, rows }: Grid, { top, bottom }: View["hudRows"]): Rect {
  return { x: 0, y: 2 * top, width: cols, height: 2 * (rows - top - bottom) };
}
