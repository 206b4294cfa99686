// The line at the top, which tells what happens in the old manner.
import { AILMENTS } from "../../../../core/content/combat/ailments.ts";
import { ENEMIES } from "../../../../core/content/enemies/all.ts";
import { type ColourName, PALETTE } from "../../../../core/content/palette.ts";
import { distance, nearest } from "../../../../core/math/angle.ts";
import type { EventType, GameEvent } from "../../../../core/protocol/event.ts";
import type { Picture } from "../../../../core/protocol/picture.ts";
import { ticks } from "../../../../core/protocol/units.ts";
import type { CellGrid } from "./cell-grid.ts";

const FRESH_TICKS = ticks(1.5);
const SHOWN_TICKS = ticks(6);
/** Events name no enemy, so a hit belongs to the one that stands this near. */
const NEAR_PX = 6;

interface Message {
  readonly text: string;
  readonly colour: ColourName;
  count: number;
  age: number;
}

type Phrase = (event: GameEvent, picture: Picture) => readonly [string, ColourName] | undefined;

function nameOf(kind: string): string | undefined {
  return ENEMIES.find(kind)?.name.toLowerCase().replace(/^the /, "");
}

const hit: Phrase = (event, { enemies }) => {
  const enemy = nearest(event, enemies);
  if (!enemy || distance(enemy, event) > NEAR_PX || Object.hasOwn(AILMENTS, event.kind)) return undefined;
  const name = nameOf(enemy.kind);
  return event.type === "crit" ? [`You smite the ${name}!`, "gold2"] : [`You hit the ${name}.`, "bone3"];
};

const PHRASES: Readonly<Partial<Record<EventType, Phrase>>> = {
  hit,
  crit: hit,
  kill: ({ kind }) => [`You slay the ${nameOf(kind)}.`, "green4"],
  hurt: ({ kind }) => [nameOf(kind) ? `The ${nameOf(kind)} hits!` : "Something hits!", "red4"],
  stagger: ({ kind }) => [`The ${nameOf(kind) ?? "monster"} reels.`, "gold2"],
  block: () => ["Your shield holds.", "blue4"],
  dodge: ({ kind }) => [kind === "parry" ? "You parry." : "It misses you by a hair.", "teal4"],
  heal: () => ["You feel better.", "green4"],
  rise: () => ["The dead rise to serve you.", "teal4"],
  seal: () => ["You hear something wake.", "violet4"],
  clear: () => ["All is quiet.", "bone3"],
  "power-up": () => ["You feel more able.", "gold2"],
  revive: () => ["You get up again.", "gold2"],
  death: () => ["You die.", "red4"],
};

export class Messages {
  #messages: Message[] = [];

  say(text: string, colour: ColourName): void {
    // Saying a thing again only counts it, or a quick weapon would sweep the line clear.
    const same = this.#messages.slice(-2).find((message) => message.text === text);
    if (same) Object.assign(same, { count: same.count + 1, age: 0 });
    else this.#messages = [...this.#messages.slice(-7), { text, colour, count: 1, age: 0 }];
  }

  observe(picture: Picture, events: readonly GameEvent[]): void {
    this.#messages = this.#messages.filter((message) => ++message.age < SHOWN_TICKS);
    for (const event of events) {
      const phrase = PHRASES[event.type]?.(event, picture);
      if (phrase) this.say(...phrase);
    }
  }

  /** As many of the latest as fit. */
  draw(grid: CellGrid): void {
    const { x, y, width } = grid.area;
    const shown = this.#messages.map((message) => ({
      ...message,
      text: message.count > 1 ? `${message.text} (x${message.count})` : message.text,
    }));
    while (shown.length > 1 && shown.reduce((cols, { text }) => cols + text.length + 2, 0) > width)
      shown.shift();
    let col = x + 1;
    for (const { text, colour, age } of shown) {
      grid.write(col - 1, y, ` ${text} `, PALETTE[age < FRESH_TICKS ? colour : "stone3"], PALETTE.black);
      col += text.length + 2;
    }
  }
}
