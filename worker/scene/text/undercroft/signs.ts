// Everyone and everything in the undercroft, as one character each.

import { RUNES } from "../../../../core/art/text/incantations.ts";
import { AILMENT_IDS, AILMENTS } from "../../../../core/content/combat/ailments.ts";
import { glyphOf, SHOTS } from "../../../../core/content/combat/shots.ts";
import { ENEMIES } from "../../../../core/content/enemies/all.ts";
import { ELITES } from "../../../../core/content/enemies/elites.ts";
import { PALETTE } from "../../../../core/content/palette.ts";
import { distance, type Point, stepFrom } from "../../../../core/math/angle.ts";
import { type Figure, LOOKS, type Picture, type Thing } from "../../../../core/protocol/picture.ts";
import { dimmed } from "../../canvas.ts";
import { clamped } from "../../clamped.ts";
import { harmless, lightened } from "../../colours.ts";
import { type CellGrid, cellOf, middleOfCell } from "./cell-grid.ts";
import type { FieldOfView } from "./field-of-view.ts";
import { strokeOf } from "./strokes.ts";

/** Any other monster has the first letter of its id. */
const LETTERS: Readonly<Record<string, string>> = {
  "ghost-mage": "G",
  slime: "J",
  slimelet: "j",
  "shield-bearer": "K",
  "spore-cap": "F",
  bomber: "i",
  "tomb-boar": "Q",
  necromancer: "N",
  acolyte: "p",
  "frost-golem": "Y",
  "grave-worm": "w",
  wraith: "W",
  watcher: "E",
};
const PROP_SIGNS: Readonly<Record<string, string>> = { urn: "&", "powder-keg": "8", "oil-jar": "6" };
const AIM_PX = 9;
const MOST_PATCHES = 12;

export function letterOf(kind: string): string {
  return LETTERS[kind] ?? kind.charAt(0);
}

export function inkOf(kind: string): number {
  return lightened(PALETTE[harmless(ENEMIES.get(kind).gore)], PALETTE.white);
}

function isAttacking({ pose, using }: Figure): boolean {
  return (pose === "windup" || pose === "attack") && using !== "";
}

/** One that attacks is shown wherever it is. */
export function monstersInSight({ enemies }: Picture, sight: FieldOfView): Figure[] {
  return enemies.filter((enemy) => isAttacking(enemy) || sight.sees(enemy));
}

/** What lies on the floor, and the hero's own shots and allies. */
export function drawThings(grid: CellGrid, picture: Picture, sight: FieldOfView): void {
  const { shots, pickups, props, allies, fixture, hero } = picture;
  for (const patch of shots.filter(({ kind }) => SHOTS.get(kind).patch).slice(0, MOST_PATCHES)) {
    const { radiusPx, colour } = SHOTS.get(patch.kind);
    grid.around(patch, radiusPx, (col, row) => {
      const at = middleOfCell(col, row);
      if (distance(at, patch) <= radiusPx && sight.sees(at))
        grid.write(col, row, '"', dimmed(PALETTE[harmless(colour)]));
    });
  }
  if (hero.pose !== "death") grid.writeAt(stepFrom(hero, hero.angle, AIM_PX), "·", PALETTE.white);
  for (const pickup of pickups.filter((each) => sight.knows(each)))
    grid.writeAt(
      pickup,
      pickup.kind === "heart" ? "!" : "*",
      pickup.kind === "heart" ? PALETTE.green4 : PALETTE.teal4,
    );
  for (const prop of props.filter((each) => sight.knows(each)))
    grid.writeAt(prop, PROP_SIGNS[prop.kind] ?? "&", prop.state === "lit" ? PALETTE.red4 : PALETTE.earth4);
  if (fixture && sight.knows(fixture)) {
    grid.writeAt({ x: fixture.x, y: fixture.y - 4 }, " ___ ", PALETTE.gold2);
    grid.writeAt(fixture, " \\?/ ", PALETTE.gold3);
    grid.writeAt({ x: fixture.x, y: fixture.y + 4 }, " _|_ ", PALETTE.gold1);
  }
  for (const shot of shots) {
    const { hostile, patch, round, colour } = SHOTS.get(shot.kind);
    if (!hostile && !patch)
      grid.writeAt(
        shot,
        glyphOf(SHOTS.get(shot.kind), shot.id) || (round ? "o" : strokeOf(shot.angle)),
        PALETTE[harmless(colour)],
      );
  }
  for (const ally of allies)
    grid.writeAt(ally, ally.kind === "reflection" ? "@" : "z", PALETTE.teal4, PALETTE.teal1);
}

function drawMonster(grid: CellGrid, monster: Figure, time: number, flashes: boolean): void {
  const { kind, pose, looks, id } = monster;
  const letter = letterOf(kind);
  if (pose === "spawn") {
    grid.writeAt(
      monster,
      `(${RUNES.charAt(Math.abs(id + (time >> 3)) % RUNES.length)})`,
      PALETTE.violet4,
      PALETTE.violet1,
    );
    return;
  }
  if (isAttacking(monster)) {
    grid.writeAt(monster, ` ${letter} `, PALETTE.black, PALETTE.red4);
    return;
  }
  if (looks & LOOKS.buried) {
    grid.writeAt(monster, "~~~", PALETTE.earth4);
    return;
  }
  const ailment = AILMENT_IDS.findLast((each) => looks & LOOKS[each]);
  const elite = ELITES.find(monster.elite);
  const ink = ailment ? PALETTE[AILMENTS[ailment].colour] : inkOf(kind);
  const [before, after] = looks & LOOKS.staggered ? "**" : looks & LOOKS.marked ? "><" : elite ? "{}" : "  ";
  const paper = looks & LOOKS.struck && flashes ? PALETTE.stone3 : PALETTE.stone0;
  grid.writeAt(
    monster,
    `${before}${letter}${after}`,
    elite ? PALETTE[harmless(elite.colour)] : PALETTE.gold2,
    paper,
  );
  grid.writeAt(monster, letter, ink);
}

/** For a point that is out of view, writes an arrow at the nearest edge. */
function pointTo(grid: CellGrid, at: Point, paper: number): void {
  const { x, y } = cellOf(at);
  if (grid.holds(x, y)) return;
  const { area } = grid;
  // The first and last rows hold words.
  const col = clamped(x, area.x, area.x + area.width - 1);
  const row = clamped(y, area.y + 1, area.y + area.height - 2);
  grid.write(col, row, col > x ? "<" : col < x ? ">" : row > y ? "^" : "v", PALETTE.white, paper);
}

export function drawMonsters(
  grid: CellGrid,
  monsters: readonly Figure[],
  time: number,
  flashes: boolean,
): void {
  for (const monster of monsters.toSorted((a, b) => Number(isAttacking(a)) - Number(isAttacking(b)))) {
    drawMonster(grid, monster, time, flashes);
    pointTo(grid, monster, isAttacking(monster) ? PALETTE.red3 : PALETTE.stone1);
  }
}

export function drawHostileShots(grid: CellGrid, shots: readonly Thing[]): void {
  for (const shot of shots) {
    const { hostile, round } = SHOTS.get(shot.kind);
    if (!hostile) continue;
    grid.writeAt(shot, "   ", PALETTE.white, PALETTE.pink0);
    grid.writeAt(shot, round ? "*" : strokeOf(shot.angle), PALETTE.white, PALETTE.pink1);
  }
}

/** The only white cell. Brackets show a guard or a shield. */
export function drawHeroSign(grid: CellGrid, { hero }: Picture): void {
  const { pose, looks } = hero;
  const { x, y } = cellOf(hero);
  const isGathering = pose === "windup" && looks & LOOKS.special;
  if (isGathering || looks & LOOKS.shielded)
    grid.write(x - 1, y, isGathering ? "[ ]" : "( )", isGathering ? PALETTE.gold2 : PALETTE.blue4);
  const paper = looks & LOOKS.untouchable ? PALETTE.blue5 : PALETTE.white;
  if (pose === "death") grid.write(x, y, "%", PALETTE.white, PALETTE.red1);
  else grid.write(x, y, "@", looks & LOOKS.struck ? PALETTE.red2 : PALETTE.black, paper);
}
