// The art that has been loaded so far, which at first is only the title's. Code that loads before the title imports
// this, and all other code imports sprites.ts, which brings the rest.
import { HUD } from "./objects/hud.ts";
import { LOGO } from "./screens/logo.ts";
import { ORNAMENT } from "./screens/ornaments.ts";
import { type Bitmap, framesOf, type SpriteSheet } from "./sheet.ts";

/** All that the title, the settings and the dialogs may draw. */
export const TITLE_SHEETS: Readonly<Record<string, SpriteSheet>> = {
  hud: HUD,
  logo: LOGO,
  ornament: ORNAMENT,
};

const sheets = { ...TITLE_SHEETS };
const parsed = new Map<string, readonly Bitmap[]>();

export function addSheets(more: Readonly<Record<string, SpriteSheet>>): void {
  Object.assign(sheets, more);
}

export function hasSprite(id: string): boolean {
  const [sheet = "", strip = ""] = id.split(".");
  return sheets[sheet]?.strips[strip] !== undefined;
}

/** The frames of a sprite such as `skeleton.walk`, read from its drawing on first use. */
export function spriteFrames(id: string): readonly Bitmap[] {
  let frames = parsed.get(id);
  if (!frames) {
    const [name = "", strip = ""] = id.split(".");
    const sheet = sheets[name];
    if (!sheet) throw new Error(`There is no sprite "${id}".`);
    frames = framesOf(sheet, strip);
    parsed.set(id, frames);
  }
  return frames;
}

export function spriteSize(id: string): { readonly width: number; readonly height: number } {
  return spriteFrames(id)[0] ?? { width: 0, height: 0 };
}
