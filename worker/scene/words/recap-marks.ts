// Points out what is about to kill the hero, and where he would have been safe.
import { ENEMIES, isBoss } from "../../../core/content/enemies/all.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import { distance, type Point, radiansOf, stepFrom } from "../../../core/math/angle.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { RecapMarks } from "../../../core/protocol/recap.ts";
import { type Canvas, CHEST_PX, glow, OPAQUE } from "../canvas.ts";
import { drawOutline, isMirrored, poseFrame } from "../figures/figures.ts";
import { drawShots } from "../figures/shots.ts";
import type { TextLayout } from "./text-layout.ts";

const SHOT_PX = 5;
const CORNER_PX = 3;
/** The hero hides much of an enemy that is this near. */
const HIDDEN_PX = 12;
const ARROW_PX = { from: 7, to: 16 };

/** The four corners of a square. */
function drawBrackets({ raster, x: left, y: top }: Canvas, { x, y }: Point, half: number): void {
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const [cornerX, cornerY] = [left + x + across * half, top + y + down * half];
      raster.line(cornerX, cornerY, cornerX - across * CORNER_PX, cornerY, 1, glow("gold2"), OPAQUE);
      raster.line(cornerX, cornerY, cornerX, cornerY - down * CORNER_PX, 1, glow("gold2"), OPAQUE);
    }
  }
}

/** A label from `gap` pixels away outwards. It must show, so in a crowd it may hide some danger. */
function writeBeside(
  layout: TextLayout,
  { x, y }: Point,
  gap: number,
  text: string,
  background: ColourName,
): void {
  const places = [gap, gap + 6, gap + 12].flatMap((out) => [
    { x, y: y - out },
    { x, y: y + out },
    { x: x + out + (text.length >> 1), y },
    { x: x - out - (text.length >> 1), y },
  ]);
  const lines = [{ text, colour: "ink", background }] as const;
  if (!layout.write(places.slice(0, 8), lines)) layout.write(places, lines, "hero");
}

/** Safe ground is often so near that the hero covers it, so the arrow starts beyond him. */
function pointToSafety(layout: TextLayout, hero: Point, safe: NonNullable<RecapMarks["escape"]>): void {
  const { angle } = safe;
  const tip = stepFrom(hero, angle, Math.max(ARROW_PX.to, distance(hero, safe)));
  const draw = (radians: number, length: number): void =>
    layout.canvas.ray(tip.x, tip.y, radians, 0, length, 1, glow("teal4"), OPAQUE);
  draw(radiansOf(angle) + Math.PI, distance(hero, tip) - ARROW_PX.from);
  for (const side of [-1, 1]) draw(radiansOf(angle) + side * 0.75 * Math.PI, 4);
  layout.take({ x: tip.x - 3, y: tip.y - 3, width: 6, height: 6 });
  writeBeside(layout, tip, 5, " SAFE ", "teal4");
}

/** The shot and the enemy that are to blame, where they are in view. `half` is half the side of a square round each. */
function culpritsIn(layout: TextLayout, picture: Picture, marks: RecapMarks): (Point & { half: number })[] {
  const enemy = picture.enemies.find(({ id }) => id === marks.enemy);
  const shot = picture.shots.find(({ id }) => id === marks.shot);
  const radius = enemy ? ENEMIES.get(enemy.kind).radiusPx : 0;
  return [
    ...(shot ? [{ x: shot.x, y: shot.y - CHEST_PX, half: SHOT_PX }] : []),
    ...(enemy ? [{ x: enemy.x, y: enemy.y - radius, half: 2 * radius + 2 }] : []),
  ].filter((target) => layout.shows(target));
}

export function bracketCulprits(layout: TextLayout, picture: Picture, marks: RecapMarks): void {
  for (const target of culpritsIn(layout, picture, marks)) drawBrackets(layout.canvas, target, target.half);
}

/** For when the recap has stopped at the blow. Draw it last, since a weapon or a shot would wash out its words. */
export function labelKillingBlow(layout: TextLayout, picture: Picture, marks: RecapMarks): void {
  const [target = { ...picture.hero, half: 10 }] = culpritsIn(layout, picture, marks);
  if (marks.escape) pointToSafety(layout, picture.hero, marks.escape);
  writeBeside(layout, target, target.half + 3, " KILLING BLOW ", "gold2");
}

/** For once the hero is not on top, since what kills him is usually where he stands. */
export function drawKiller(canvas: Canvas, { enemies, shots, hero, time }: Picture, marks: RecapMarks): void {
  const enemy = enemies.find(({ id }) => id === marks.enemy);
  if (enemy && distance(enemy, hero) < HIDDEN_PX && !isBoss(ENEMIES.get(enemy.kind))) {
    const [sprite, flip] = [poseFrame(canvas, enemy, time), isMirrored(enemy)];
    drawOutline(canvas, sprite, enemy, flip, "red3");
    canvas.stand(sprite, enemy.x, enemy.y, { flip, glow: true });
  }
  drawShots(
    canvas,
    shots.filter(({ id }) => id === marks.shot),
    time,
    true,
  );
}
