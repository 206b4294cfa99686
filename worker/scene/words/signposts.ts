// Words at each door that leads on. For a door beyond the view they lie along its edge, and point the way.

import { isSchool, SCHOOLS } from "../../../core/content/boons/school.ts";
import type { Danger } from "../../../core/content/dungeon/doors.ts";
import { DANGERS, rewardName } from "../../../core/content/dungeon/doors.ts";
import { TUNING } from "../../../core/content/tuning.ts";
import { angleTo, HALF_TURN, QUARTER_TURN, stepX, stepY } from "../../../core/math/angle.ts";
import type { Door, Picture, RoomKind } from "../../../core/protocol/picture.ts";
import type { Rect } from "../../../core/protocol/ui.ts";
import { clamped } from "../clamped.ts";
import { crackIn, sideOf } from "../room/crack.ts";
import type { TextLine } from "./text-block.ts";
import type { TextLayout } from "./text-layout.ts";

/** By quarter turns, as the sides of a room are. */
const ARROWS = ["→", "↓", "←", "↑"] as const;
/** From a doorway into the room, across and down. */
const INSET_PX = { x: 14, y: 10 };
/** How far the words move up or down to make way for the hero, or for the panel of controls. */
const ASIDE_PX = 14;
/** An east or west door's words keep this far from the corners, which a north or south door's may take. */
const CORNER_PX = 7;
const ROOM_NAMES: Readonly<Record<RoomKind, string>> = {
  start: "Way on",
  combat: "Way on",
  treasure: "Treasure",
  merchant: "Merchant",
  shrine: "Shrine",
  fountain: "Fountain",
  trial: "Trial",
  boss: "Boss",
  event: "Event",
  secret: "Secret",
  undercroft: "Undercroft",
};

/** The side of the view that a door lies furthest beyond or, if it is in view, its own side of the room. */
function wayTo({ x, y, side }: Door, view: Rect): number {
  const beyond = [x - (view.x + view.width - 1), y - (view.y + view.height - 1), view.x - x, view.y - y];
  const furthest = Math.max(...beyond);
  return furthest > 0 ? beyond.indexOf(furthest) : side;
}

function linesOf({ leadsTo, reward = "", danger = "" }: Door, way: number, explains: boolean): TextLine[] {
  const name = rewardName(reward) ?? ROOM_NAMES[leadsTo];
  const colour = isSchool(reward) ? SCHOOLS[reward].colour : leadsTo === "boss" ? "red4" : "teal4";
  const lines: TextLine[] = [
    {
      text: way === 2 ? ` ${ARROWS[way]} ${name} ` : ` ${name} ${ARROWS[way]} `,
      colour: "ink",
      background: colour,
    },
  ];
  if (explains && reward === "tempering") lines.push({ text: " A new weapon trick ", colour: "stone5" });
  if (Object.hasOwn(DANGERS, danger))
    lines.push({ text: ` ${DANGERS[danger as Danger].name}, +${TUNING.dangerGold} gold `, colour: "red4" });
  if (explains && reward) lines.push({ text: " Closes the other ", colour: "stone5" });
  return lines;
}

/** The doors that lead on, and a wall that has been broken open. */
function waysOn(picture: Picture): Door[] {
  const crack = crackIn(picture);
  const doors = picture.room.doors.filter(({ onward }) => onward);
  if (crack?.state !== "open") return doors;
  return [...doors, { side: sideOf(crack), x: crack.x, y: crack.y, to: 0, leadsTo: "secret" }];
}

export function drawSignposts(layout: TextLayout, picture: Picture): void {
  const { room, sealed, hero, fixture } = picture;
  if (sealed) return;
  const { view } = layout;
  // The first floor's forks say what a newcomer needs to know to choose.
  const explains = room.floor === 1 && room.doors.filter(({ onward, reward }) => onward && reward).length > 1;
  for (const door of waysOn(picture)) {
    const inward = door.side * QUARTER_TURN + HALF_TURN;
    const at = { x: door.x + stepX(inward, INSET_PX.x), y: door.y + stepY(inward, INSET_PX.y) };
    const margin = door.side % 2 ? 0 : CORNER_PX;
    const y = clamped(at.y, view.y + margin, view.y + view.height - margin);
    const places = [0, -1, 1, -2, 2, -3, 3].map((steps) => ({ x: at.x, y: y + steps * ASIDE_PX }));
    const way = wayTo(door, view);
    // In a small view there may be room only for the name.
    if (!layout.write(places, linesOf(door, way, explains)))
      layout.write(places, linesOf(door, way, false).slice(0, 1));
  }
  if (fixture?.kind !== "stairs" || layout.shows(fixture)) return;
  const arrow = ARROWS[Math.round(angleTo(hero, fixture) / QUARTER_TURN) % ARROWS.length];
  layout.write([fixture], [{ text: ` Stairs ${arrow} `, colour: "ink", background: "teal4" }]);
}
