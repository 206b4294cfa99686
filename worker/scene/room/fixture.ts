// The one thing in a room that the hero can walk up to and use.
import { EVENTS } from "../../../core/content/dungeon/events.ts";
import { type ColourName, PALETTE } from "../../../core/content/palette.ts";
import type { Picture } from "../../../core/protocol/picture.ts";
import type { Canvas } from "../canvas.ts";
import { opacityBefore } from "../figures/figures.ts";

const FRAME_TICKS = 24;
const LIGHT_STEPS = 12;
// biome-ignore format: a table reads best packed
const LIGHTS: Readonly<Record<string, ColourName>> = {
  chest: "gold2", merchant: "fire2", stairs: "blue4", shrine: "violet3", fountain: "teal4", trial: "violet4",
  informer: "teal4", well: "blue4", crucible: "gold2", moth: "violet4", sleeper: "blue4", heartsmith: "blue5",
  lender: "gold2", prisoner: "teal4", confessor: "violet4", "war-horn": "stone5", banquet: "gold3", sapper: "gold2",
  "own-grave": "blue4", copyist: "gold3", cache: "gold3", hatch: "teal4", lectern: "teal4",
};

export function drawFlatFixture(canvas: Canvas, { fixture }: Picture): void {
  if (fixture?.kind === "stairs") canvas.centre(canvas.frame("fixture.stairs"), fixture.x, fixture.y);
  if (fixture?.kind === "merchant") canvas.centre(canvas.frame("fixture.stall"), fixture.x, fixture.y + 7);
}

export function drawFixture(canvas: Canvas, { fixture, hero, sealed }: Picture, clock: number): void {
  if (!fixture || fixture.kind === "stairs") return;
  const { kind, x, y, spent } = fixture;
  const id = kind === "merchant" ? "merchant.idle" : `${EVENTS.find(kind) ? "event" : "fixture"}.${kind}`;
  // A fixture's last frame shows it spent, and the others loop until then.
  const looping = canvas.strip(id).length - (kind === "merchant" ? 0 : 1);
  const sprite = canvas.frame(id, spent && kind !== "merchant" ? looping : (clock / FRAME_TICKS) % looping);
  // It blocks nothing, so in a fight it is faint enough to show a telegraph.
  const opacity = sealed ? 130 : opacityBefore(hero, sprite, fixture);
  canvas.shadow(x, y, Math.max(6, (sprite.width >> 1) - 2));
  canvas.stand(sprite, x, y, { opacity, glow: !spent && id.startsWith("event") });
}

export function lightFixture(canvas: Canvas, { fixture }: Picture): void {
  if (fixture && !fixture.spent)
    canvas.light(fixture.x, fixture.y, 30, PALETTE[LIGHTS[fixture.kind] ?? "white"], 70, LIGHT_STEPS);
}
