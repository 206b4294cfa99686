import { HEROES } from "../../../core/content/heroes.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";
import type { SoundEffect } from "./effect.ts";
import { EVENT_EFFECTS } from "./events.ts";
import { KIND_EFFECTS } from "./kinds.ts";

const REPEAT_SECONDS: Readonly<Record<SoundEffect["rank"], number>> = {
  faint: 0.045,
  plain: 0.06,
  urgent: 0.09,
};
/** An effect is dropped when this many are already playing, so the lower ranks leave room for urgent ones. */
const VOICES: Readonly<Record<SoundEffect["rank"], number>> = { faint: 10, plain: 16, urgent: 28 };
/** Semitones of a pentatonic scale, climbed by XP picked up in quick succession. */
const STREAK = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const STREAK_GAP_SECONDS = 0.6;
/** These are melodies or must be recognised at once, so they get no random change of pitch. */
const IN_TUNE: readonly GameEvent["type"][] = [
  "windup",
  "heal",
  "revive",
  "clear",
  "power-up",
  "dodge",
  "ready",
  "last-stand",
  "luck",
  "scrap",
];

/** A hero with a shield raises it where the others dash. */
function kindOf({ type, kind }: GameEvent, hero = ""): string {
  if (type !== "dash" || HEROES.find(hero)?.rule !== "shield") return kind;
  return kind ? `shield-${kind}` : "shield";
}

export function effectOf(event: GameEvent, hero?: string): SoundEffect {
  const { type } = event;
  const kind = kindOf(event, hero);
  return KIND_EFFECTS[type]?.find(([kinds]) => kinds.split(" ").includes(kind))?.[1] ?? EVENT_EFFECTS[type];
}

function lengthOf({ tones }: SoundEffect): number {
  return Math.max(...tones.map(({ delay = 0, attack = 0, decay }) => delay + attack + decay));
}

/** Decides which sounds of a busy fight are played, and at what pitch. Times are in seconds. */
export class VoiceAllocator {
  readonly #lastPlayed = new Map<SoundEffect, number>();
  #ends: number[] = [];
  #streak = 0;
  #lastXp = -Infinity;

  /** Takes a voice for the effect, unless it has only just played or the mix is full. */
  admit(effect: SoundEffect, now: number): boolean {
    if (now - (this.#lastPlayed.get(effect) ?? -Infinity) < REPEAT_SECONDS[effect.rank]) return false;
    this.#ends = this.#ends.filter((end) => end > now);
    if (this.#ends.length >= VOICES[effect.rank] && !effect.warns) return false;
    this.#lastPlayed.set(effect, now);
    this.#ends.push(now + lengthOf(effect));
    return true;
  }

  semitones({ type }: GameEvent, now: number): number {
    if (type !== "xp") return IN_TUNE.includes(type) ? 0 : Math.random() * 2 - 1;
    this.#streak = now - this.#lastXp < STREAK_GAP_SECONDS ? this.#streak + 1 : 0;
    this.#lastXp = now;
    return STREAK[Math.min(this.#streak, STREAK.length - 1)] ?? 0;
  }
}
