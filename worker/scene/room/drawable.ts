/** Something that stands upright. These are drawn in order of `y`, back to front. */
export interface Drawable {
  readonly y: number;
  readonly draw: () => void;
}
