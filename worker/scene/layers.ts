// The drawing order, which docs/look.md explains.
import { PALETTE } from "../../core/content/palette.ts";
import { markOffscreen } from "./edges.ts";
import { drawAllies } from "./figures/allies.ts";
import { drawEnemy, drawFooting } from "./figures/figures.ts";
import { drawGhost } from "./figures/ghost.ts";
import { drawHero, drawHeroSigns } from "./figures/hero.ts";
import { drawReadiness, readinessArea } from "./figures/readiness.ts";
import { drawPatches, drawShots, drawTether } from "./figures/shots.ts";
import { lightFrame } from "./lighting.ts";
import type { PixelFrame } from "./pixel-frame.ts";
import type { Drawable } from "./room/drawable.ts";
import { drawEdgesNearHero, drawTelegraphs } from "./room/telegraphs.ts";
import type { SceneOptions } from "./scene-options.ts";
import { drawInDark } from "./text/attacks/darkness.ts";
import { fill } from "./text/attacks/page.ts";
import { scheduleTornHeart } from "./text/attacks/torn-heart.ts";
import { drawGlyphShots, putShotCores } from "./text/glyph-shots.ts";
import { putRuneRings, writeArrivals, writeIncantations } from "./text/spells.ts";
import { bracketCulprits, drawKiller, labelKillingBlow } from "./words/recap-marks.ts";

/** The opacity of the black over the last floor's paving in the dark. It gleams by itself, so shading cannot dim it. */
const GLEAM_LOST = 150;

/** Whether a recap has come to its last frame, which shows the blow. */
function showsKillingBlow({ recap, status }: SceneOptions): boolean {
  return recap !== undefined && status?.tick === recap.tick;
}

function drawFloor(frame: PixelFrame): void {
  const { canvas, glyphs, view, time, picture, darkness, vfx, visit } = frame;
  if (visit.roomTiles.materials.gleam && darkness.depth > 0)
    fill(frame, view, PALETTE.black, GLEAM_LOST * darkness.depth);
  visit.crowding.dim(frame, "paving");
  visit.props.drawFlat(picture);
  visit.attacks.drawGround(frame, picture);
  canvas.shadow(picture.hero.x, picture.hero.y, 4);
  for (const enemy of picture.enemies) drawFooting(canvas, enemy, time);
  vfx.draw("floor");
  vfx.letters.drawLying(glyphs, view);
  putRuneRings(glyphs, view, picture);
  // In a crowd they are laid after the dimming, which would otherwise read the whole frame twice more to keep them.
  if (!visit.crowding.isCrowded) glyphs.lay();
}

function drawFriendlyEffects(frame: PixelFrame): void {
  const { canvas, glyphs, view, time, picture, ghost, vfx, visit } = frame;
  drawPatches(canvas, picture.shots, time);
  if (ghost) drawGhost(canvas, ghost);
  vfx.draw("burst");
  canvas.raster.drawParticles(canvas.x, canvas.y);
  visit.crowding.dim(frame, "effects");
  glyphs.lay();
  for (const { id, kind, x, y } of picture.pickups)
    canvas.centre(canvas.frame(`pickup.${kind}`, id + time / 12), x, y - 1);
  drawTether(canvas, picture);
  drawShots(canvas, picture.shots, time, false);
  vfx.draw("air");
  drawAllies(canvas, picture, time);
  drawHeroSigns(canvas, picture.hero, time);
  vfx.letters.drawAloft(glyphs, view);
  visit.draught.draw(glyphs, view);
  drawGlyphShots(canvas, glyphs, picture);
  glyphs.lay();
}

function drawDanger({ canvas, options, picture, vfx }: PixelFrame): void {
  const lane = showsKillingBlow(options) && options.recap?.lane;
  vfx.draw("strike");
  drawTelegraphs(canvas, lane ? { ...picture, warnings: [...picture.warnings, lane] } : picture);
}

/** From the true picture, so that the camera's odd pixel cannot make a figure flicker between solid and thin. */
function drawFigures({ canvas, time, options, truePicture, darkness, vfx, visit }: PixelFrame): void {
  const { hero, enemies } = truePicture;
  const standing: Drawable[] = [
    ...visit.props.standing(truePicture, vfx.clock, darkness.isOut),
    ...enemies.map((enemy) => ({
      y: enemy.y,
      draw: () =>
        darkness.hides(enemy)
          ? drawInDark(canvas, enemy, time)
          : drawEnemy(canvas, enemy, hero, time, options.effects.flashes),
    })),
  ];
  for (const { draw } of standing.sort((a, b) => a.y - b.y)) draw();
}

function drawWords({ glyphs, options, picture, layout, darkness, vfx, visit, lessons }: PixelFrame): void {
  const { controlsHelp, effects, teaches, recap } = options;
  markOffscreen(layout, picture);
  if (teaches) lessons.draw(layout, picture, controlsHelp);
  if (recap) {
    bracketCulprits(layout, picture, recap);
    return;
  }
  vfx.letters.drawWords(glyphs, layout);
  writeIncantations(layout, picture);
  visit.words.draw(layout, picture, controlsHelp, effects.damageNumbers);
  writeArrivals(layout, picture);
  darkness.writeSmoke(layout);
  glyphs.lay();
}

function drawShotsAndHero({ canvas, glyphs, time, options, picture }: PixelFrame): void {
  drawShots(canvas, picture.shots, time, true);
  putShotCores(glyphs, picture.shots);
  glyphs.lay();
  drawHero(canvas, picture.hero, time, options.effects.flashes);
  if (options.recap && showsKillingBlow(options)) drawKiller(canvas, picture, options.recap);
  glyphs.finish();
}

/** From the bottom up. */
export function drawLayers(frame: PixelFrame): void {
  const { canvas, glyphs, options, picture, layout, visit } = frame;
  const { status, view } = options;
  const marks = status && readinessArea(picture, status);
  drawFloor(frame);
  drawFriendlyEffects(frame);
  visit.attacks.drawHazards(frame, picture);
  if (marks) drawReadiness(canvas, picture, status);
  drawDanger(frame);
  drawFigures(frame);
  glyphs.recolour(() => {
    // These edges lie on figures and telegraphs, which have already hidden any glyphs there.
    if (visit.crowding.isCrowded) drawEdgesNearHero(canvas, view, picture);
    lightFrame(frame);
  });
  if (marks) layout.take(marks);
  // Again, over the figures, unless that would hide some danger.
  if (marks && !layout.hidesDanger(marks)) drawReadiness(canvas, picture, status);
  drawWords(frame);
  drawShotsAndHero(frame);
  scheduleTornHeart(layout, glyphs, picture, options, () => drawShotsAndHero(frame));
  if (options.recap && showsKillingBlow(options)) labelKillingBlow(layout, picture, options.recap);
}
