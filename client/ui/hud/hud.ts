// The HUD lies in solid bands that the camera keeps clear of, so it never covers a fighter.

import { floorAt } from "../../../core/content/dungeon/floors.ts";
import { ENEMIES } from "../../../core/content/enemies/all.ts";
import type { Status } from "../../../core/protocol/status.ts";
import { textWidth } from "../../../core/protocol/text.ts";
import type { HeartSlotOp } from "../../../core/protocol/ui.ts";
import { TICKS_PER_SECOND } from "../../../core/protocol/units.ts";
import { movesOf } from "../../../core/rules/build.ts";
import { type Box, centred, type Painter, pixelsOf } from "../painter.ts";
import { clockText, firstThatFits } from "../words.ts";
import { drawArsenal } from "./arsenal.ts";
import { drawMinimap } from "./minimap.ts";
import { drawCharges, drawHearts, drawXp } from "./vitals.ts";

/** The boss's name, written across its health. */
function drawBossBar(ui: Painter, box: Box, boss: NonNullable<Status["boss"]>): void {
  const filled = Math.ceil((box.cols * Math.max(boss.health, 0)) / boss.maxHealth);
  ui.fill(pixelsOf(box), "red0");
  ui.fill(pixelsOf({ ...box, cols: filled }), "red2");
  const { name } = ENEMIES.get(boss.id);
  const start = centred(box.cols, textWidth(name));
  const split = Math.max(filled - start, 0);
  const next = ui.text(box.col + start, box.row, name.slice(0, split), "white");
  ui.text(next, box.row, name.slice(split), "white");
}

function placeName({ floor, map, room }: Status): string {
  return map.find(({ id }) => id === room)?.kind === "undercroft" ? "The Undercroft" : floorAt(floor).name;
}

function trialText({ trialTicks, wave, map, room }: Status, before: string): string {
  if (trialTicks !== null) return `${before}${Math.ceil(trialTicks / TICKS_PER_SECOND)} s left`;
  return wave && map.find(({ id }) => id === room)?.kind === "trial" ? `${before}Too late` : "";
}

/** What the HUD shows of a race. */
export interface Standing {
  /** Where the ghost is at this moment of its own run; null if that is another floor. */
  readonly place: { readonly col: number; readonly row: number } | null;
  /** For a while after a door: how the hero's first arrival here compares with the ghost's. */
  readonly split: { readonly words: string; readonly ahead: boolean } | null;
  readonly whereabouts: string;
}

/** What the HUD shows that is not in the status. */
export interface RunExtras {
  readonly race?: Standing | null;
  /** The rank of the run's pacts; 0 or absent for the ordinary game. */
  readonly tier?: number;
}

/** One row above the fight, and five below it. */
function drawFull(ui: Painter, status: Status, { race, tier }: RunExtras): HeartSlotOp {
  const { cols } = ui;
  const { floor, wave, boss, build } = status;
  const top = { col: 0, row: 0, cols, rows: 1 };
  const row = ui.rows - 5;
  const y = row * 2;
  ui.hudRows = { top: 1, bottom: 5 };
  ui.fill(pixelsOf(top), "ink");
  const named = ui.text(ui.text(2, 0, `Floor ${floor}  `, "stone3"), 0, placeName(status), "stone5");
  if (tier) ui.text(named + 1, 0, `Rank ${tier}`, "red4");
  ui.textUpTo(cols - 2, 0, clockText(status.tick), "stone3");
  if (race?.split) ui.textUpTo(cols - 12, 0, race.split.words, race.split.ahead ? "green4" : "red4");
  else if (race) ui.textUpTo(cols - 12, 0, race.whereabouts, "teal3");
  if (boss) drawBossBar(ui, { ...top, col: 38, cols: cols - 76 }, boss);
  else if (wave)
    ui.centredText(top, 0, `Wave ${wave.number} of ${wave.of}${trialText(status, " · ")}`, "red4");

  const vitalsCols = Math.min(Math.floor(cols * 0.3), 72);
  const buildCol = vitalsCols + 4;
  const mapCols = Math.floor(cols / 6);
  const mapCol = cols - mapCols;
  ui.fill(pixelsOf({ col: 0, row, cols, rows: 5 }), "ink");
  drawXp(ui, { x: 0, y, width: mapCol, height: 1 }, status);
  const heartSlot = drawHearts(ui, { x: 2, y: y + 2, width: vitalsCols + 1, height: 5 }, status);
  const chargesEnd = drawCharges(ui, { x: 2, y: y + 8, width: 17, height: 1 }, status);
  // A replay may name temperings that are gone, and none renames a special.
  const special =
    cols >= 160 && status.specialCharge !== null && movesOf({ ...build, temperings: [] }).special;
  if (special) ui.text(chargesEnd, row + 4, special.name, status.specialCharge === 100 ? "gold2" : "stone2");
  const levelCol = special ? 22 + textWidth(special.name) : 21;
  const goldCol = ui.text(levelCol, row + 4, `Level ${status.level}`, "blue4") + 2;
  const gold = `● ${status.gold}`;
  ui.text(goldCol, row + 4, firstThatFits(buildCol - goldCol - 1, `${gold} gold`) || gold, "gold2");
  drawArsenal(ui, { col: buildCol, row: row + 1, cols: mapCol - 1 - buildCol }, build);
  drawMinimap(ui, { col: mapCol, row, cols: mapCols, rows: 5 }, status, race?.place);
  return heartSlot;
}

/** Hearts, level, gold, dashes and the place, in four rows at the bottom left. */
function drawVitals(ui: Painter, cols: number, status: Status, { race, tier }: RunExtras): HeartSlotOp {
  const { floor, wave, boss } = status;
  const row = ui.rows - 4;
  const y = row * 2;
  const tierText = tier ? `R${tier}` : "";
  drawXp(ui, { x: 0, y, width: cols + 1, height: 1 }, status);
  const heartSlot = drawHearts(ui, { x: 1, y: y + 1, width: cols + 1, height: 3 }, status);
  ui.text(1, row + 2, `Lv ${status.level}`, "blue4");
  ui.text(8, row + 2, `● ${status.gold}`, "gold2");
  drawCharges(ui, { x: 16, y: y + 5, width: cols - 15 - tierText.length, height: 1 }, status);
  ui.textUpTo(cols + 1, row + 2, tierText, "red4");

  const name = placeName(status);
  const waves = trialText(status, "") || (wave ? `Wave ${wave.number}/${wave.of}` : "");
  const place = firstThatFits(cols - textWidth(waves) - 1, `Floor ${floor} ${name}`, name, `Floor ${floor}`);
  if (race?.split) ui.text(1, row + 3, race.split.words, race.split.ahead ? "green4" : "red4");
  else if (boss) drawBossBar(ui, { col: 1, row: row + 3, cols, rows: 1 }, boss);
  else ui.text(ui.text(1, row + 3, place, "stone4") + 1, row + 3, waves, "red4");
  return heartSlot;
}

/** Four rows below the fight, or eight on a narrow grid, where the build lies above the rest. */
function drawCompact(ui: Painter, status: Status, extras: RunExtras): HeartSlotOp {
  const { cols, narrow } = ui;
  const rows = narrow ? 8 : 4;
  const row = ui.rows - rows;
  const mapCols = Math.max(Math.floor(cols / 6), narrow ? 19 : 17);
  const mapCol = cols - mapCols;
  const vitalsCols = narrow ? mapCol - 2 : Math.min(Math.floor(cols * 0.3), 44);
  const buildCol = narrow ? 1 : vitalsCols + 2;
  ui.hudRows = { top: 0, bottom: rows };
  ui.fill(pixelsOf({ col: 0, row, cols, rows }), "ink");
  const heartSlot = drawVitals(ui, vitalsCols, status, extras);
  drawArsenal(ui, { col: buildCol, row, cols: (narrow ? cols : mapCol) - buildCol }, status.build);
  drawMinimap(ui, { col: mapCol, row: ui.rows - 4, cols: mapCols, rows: 4 }, status, extras.race?.place);
  return heartSlot;
}

export function drawHud(ui: Painter, status: Status, extras: RunExtras = {}): void {
  const draw = ui.rows >= 36 && ui.cols >= 124 ? drawFull : drawCompact;
  // Last, so that a heart that is being torn out is drawn over the rest of the HUD.
  ui.ops.push(draw(ui, status, extras));
}
