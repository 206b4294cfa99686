// The words over the lit scene: names, captions, announcements and the controls.

import { EVENTS } from "../../../core/content/dungeon/events.ts";
import { floorAt } from "../../../core/content/dungeon/floors.ts";
import { sizeOf } from "../../../core/content/dungeon/tiles.ts";
import { TRIAL_GRADES } from "../../../core/content/dungeon/waves.ts";
import { ELITES } from "../../../core/content/enemies/elites.ts";
import { helpLineFor } from "../../../core/content/hero-buttons.ts";
import { ruleOfFigure } from "../../../core/content/hero-sheets.ts";
import { PALETTE } from "../../../core/content/palette.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import type { Point } from "../../../core/math/angle.ts";
import { LOOKS, type Picture, type RoomView, type Side } from "../../../core/protocol/picture.ts";
import { textWidth, wrap } from "../../../core/protocol/text.ts";
import type { ControlsHelpLine } from "../../../core/protocol/ui.ts";
import { TICKS_PER_SECOND, TILE_PX, ticks } from "../../../core/protocol/units.ts";
import { OPAQUE } from "../canvas.ts";
import { harmless } from "../colours.ts";
import { headingLines, sentenceLines } from "./text-block.ts";
import type { TextLayout } from "./text-layout.ts";

/** From the middle of the first room to the help panel, and the least that leaves the hero uncovered. */
const HELP_GAP_PX = 9;
const LEAST_HELP_GAP_PX = 7;
/** The help panel's border and margin on both sides, and the gap between its two columns. */
const HELP_TRIM_COLS = 6;
/** With less room than this for the keys, the panel goes below the hero. */
const LEAST_KEY_COLS = 20;
const NAMED_ABOVE_HEALTH = 60;
const WEST: Side = 2;
const TRIAL_NOTICE_TICKS = ticks(4);

function middleOf(room: RoomView): Point {
  const { cols, rows } = sizeOf(room.tiles);
  return { x: (cols * TILE_PX) / 2, y: (rows * TILE_PX) / 2 };
}

/** An elite is named until the fight with it is under way. From then on its outline's colour says enough. */
export function nameElites(layout: TextLayout, { enemies }: Picture): void {
  for (const enemy of enemies) {
    const elite = ELITES.find(enemy.elite);
    if (!elite || enemy.health < NAMED_ABOVE_HEALTH || enemy.looks & LOOKS.buried || !layout.shows(enemy))
      continue;
    const places = [8, -13].map((down) => ({ x: enemy.x, y: enemy.y + down }));
    layout.write(places, [{ text: elite.name, colour: harmless(elite.colour) }]);
  }
}

/** A picture does not show the weapon's level, so the fountain's caption cannot promise to raise it. */
function captionOf(kind: string, wounded: boolean): string | undefined {
  switch (kind) {
    case "shrine":
      return `The shrine trades a boon for ${TUNING.shrineHearts} hearts`;
    case "fountain":
      return wounded ? "Drink to heal, or take another gift" : "The fountain holds a gift";
    case "trial":
      return `Touch it: beat ${TRIAL_GRADES.length} waves in ${TUNING.trialTicks / TICKS_PER_SECOND} s for a treasure`;
    case "stairs":
      return wounded ? `Descend, and heal up to ${TUNING.stairsHearts} hearts` : "Descend";
    default:
      return EVENTS.find(kind)?.name;
  }
}

/** Says what a fixture does before the hero uses it. */
export function captionFixture(layout: TextLayout, { fixture, hero }: Picture): void {
  if (!fixture || fixture.spent || !layout.shows(fixture)) return;
  const caption = captionOf(fixture.kind, hero.health < 100);
  const places = [10, EVENTS.find(fixture.kind) ? -18 : -14, 24, -28].map((down) => ({
    x: fixture.x,
    y: fixture.y + down,
  }));
  if (caption) layout.write(places, sentenceLines(caption, "bone2", layout.view));
}

/** At the top of the view: briefly when the time runs out, since it covers the fight, and again once that is over. */
export function announceTrialFailure(layout: TextLayout, { time, sealed }: Picture, failedAt: number): void {
  if (sealed && time - failedAt >= TRIAL_NOTICE_TICKS) return;
  const { view } = layout;
  const places = [4, view.height - 4].map((down) => ({ x: view.x + (view.width >> 1), y: view.y + down }));
  layout.write(places, sentenceLines("Time ran out: no treasure", "red4", view), "hero");
}

/** In a floor's first room: its name, its hazard, and what a hit costs. */
export function showFloorTitle(layout: TextLayout, { room }: Picture): void {
  const { name, omen, woundHearts } = floorAt(room.floor);
  const { x, y } = middleOf(room);
  const [above, below] = [
    { x, y: y - 16 },
    { x, y: y + 12 },
  ];
  const { view } = layout;
  if (layout.shows(above))
    layout.write(
      [above],
      [...headingLines(name, view), { text: "", colour: "bone2" }, ...sentenceLines(omen, "bone2", view)],
    );
  if (woundHearts > 1 && layout.shows(below))
    layout.write([below], sentenceLines(`Down here, every wound costs ${woundHearts} hearts.`, "red4", view));
}

/**
 * The controls, on a panel in the first room: beside where the hero starts and off his way, or below if the view is narrow.
 */
export function showControlsHelp(
  layout: TextLayout,
  { room, hero }: Picture,
  usualHelp: readonly ControlsHelpLine[],
): void {
  const controlsHelp = usualHelp.map((line) => helpLineFor(ruleOfFigure(hero), line));
  const { canvas, view } = layout;
  const actionCols = Math.max(...controlsHelp.map(({ action }) => textWidth(action)));
  const keyColsBeside = (view.width >> 1) - LEAST_HELP_GAP_PX - actionCols - HELP_TRIM_COLS;
  const fitsBeside = keyColsBeside >= LEAST_KEY_COLS;
  const lines = controlsHelp.flatMap(({ action, keys }) =>
    wrap(keys, fitsBeside ? keyColsBeside : view.width - actionCols - HELP_TRIM_COLS).map((part, nth) => ({
      action: nth === 0 ? action : "",
      keys: part,
    })),
  );
  const cols = actionCols + Math.max(...lines.map(({ keys }) => textWidth(keys))) + HELP_TRIM_COLS;
  const rows = lines.length + 2;
  const { x, y } = middleOf(room);
  const sides = room.doors.some(({ side }) => side === WEST) ? [1, -1] : [-1, 1];
  const places = fitsBeside
    ? sides.flatMap((side) =>
        [0, 6].map((down) => ({ x: x + side * (HELP_GAP_PX + (cols >> 1)), y: y + down })),
      )
    : [{ x, y: y + LEAST_HELP_GAP_PX + rows }];
  const inView = places.filter((place) => layout.shows(place));
  const area = layout.place(inView, cols, rows, "hero");
  if (!area) return;
  const { raster } = canvas;
  const [col, row] = [canvas.x + area.x, (canvas.y + area.y) / 2];
  raster.rect(col, 2 * row, cols, 2 * rows, PALETTE.stone1, OPAQUE);
  raster.rect(col + 1, 2 * row + 1, cols - 2, 2 * rows - 2, PALETTE.ink, OPAQUE);
  for (const [nth, { action, keys }] of lines.entries()) {
    raster.text(col + 2, row + 1 + nth, action, PALETTE.stone4, PALETTE.ink);
    raster.text(col + actionCols + 4, row + 1 + nth, keys, PALETTE.gold2, PALETTE.ink);
  }
}
