import { ENEMIES } from "../../../core/content/enemies/all.ts";
import { ruleOfFigure } from "../../../core/content/hero-sheets.ts";
import type { ColourName } from "../../../core/content/palette.ts";
import type { Point } from "../../../core/math/angle.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { HeroFigure } from "../../../core/protocol/picture.ts";
import type { TextLine } from "./text-block.ts";
import type { TextLayout } from "./text-layout.ts";

const SHOWN_TICKS = 40;
const ABOVE_HERO_PX = 16;
const BELOW_HERO_PX = 12;
const ABOVE_ENEMY_PX = 28;
/** How far the words move to make way for a shot or a telegraph. */
const ASIDE_PX = 8;

interface Callout {
  readonly line: TextLine;
  /** What it says instead of a hero with a shield. */
  readonly shieldLine?: TextLine;
  /** Without it, the words follow the hero. */
  readonly at?: Point;
}

function banner(words: string, background: ColourName): TextLine {
  return { text: `  ${words}  `, colour: "ink", background };
}

function calloutOf({ type, kind, x, y }: GameEvent): Callout | undefined {
  if (type === "dodge" && kind === "parry") return { line: banner("P A R R Y !", "gold3") };
  if (type === "dodge")
    return { line: banner("D O D G E !", "teal4"), shieldLine: banner("B L O C K !", "teal4") };
  if (type === "last-stand") return { line: banner("LAST STAND", "gold2") };
  if (type === "revive") return { line: banner("R E V I V E D", "gold3") };
  if (type === "dash" && kind === "winded") return { line: banner("WINDED", "stone4") };
  if (type === "stagger" && ENEMIES.find(kind)?.poise)
    return { line: banner("STAGGERED", "gold2"), at: { x, y: y - ABOVE_ENEMY_PX } };
  return undefined;
}

/** Names the latest dodge, parry, stagger, last stand, revival or dash without breath. One at a time, so that it is read. */
export class Callouts {
  #latest: Callout | undefined;
  #ticksLeft = 0;

  observe(events: readonly GameEvent[]): void {
    if (--this.#ticksLeft === 0) this.#latest = undefined;
    for (const callout of events.map(calloutOf)) {
      if (!callout) continue;
      this.#latest = callout;
      this.#ticksLeft = SHOWN_TICKS;
    }
  }

  draw(layout: TextLayout, hero: HeroFigure): void {
    if (!this.#latest) return;
    const { line, shieldLine = line, at = { x: hero.x, y: hero.y - ABOVE_HERO_PX } } = this.#latest;
    const heights = [at.y, at.y - ASIDE_PX, hero.y + BELOW_HERO_PX, hero.y + BELOW_HERO_PX + ASIDE_PX];
    layout.write(
      heights.map((y) => ({ x: at.x, y })),
      [ruleOfFigure(hero) === "shield" ? shieldLine : line],
    );
  }
}
