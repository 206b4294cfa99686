// What the first fights teach each hero.
import { MOVESETS, PEAL } from "../../../core/content/combat/movesets.ts";
import type { HeroRule } from "../../../core/content/heroes.ts";
import type { FightButton } from "../../../core/protocol/actions.ts";
import type { GameEvent } from "../../../core/protocol/event.ts";

export interface Lesson {
  readonly action: FightButton;
  readonly words: (keys: string, weapon: string) => string;
  readonly isLearnt: (event: GameEvent) => boolean;
}

const ATTACK: Lesson = {
  action: "attack",
  words: (keys) => `Attack with ${keys}. Keep at it for a finisher.`,
  isLearnt: ({ type }) => type === "finisher",
};

const DODGE: Lesson = {
  action: "dash",
  words: (keys) => `Caught in the red? Dash with ${keys} just before it fills.`,
  isLearnt: ({ type, kind }) => type === "dodge" && kind !== "parry",
};

const SPECIAL: Lesson = {
  action: "special",
  words(keys, weapon) {
    const { name, description } = MOVESETS.get(weapon).special;
    return `${name}, with ${keys}: ${description}`;
  },
  isLearnt: ({ type }) => type === "release",
};

const DASH_ATTACK: Lesson = {
  action: "dash",
  words: (keys) => `Dash with ${keys} and attack at once, for a stronger blow.`,
  isLearnt: ({ type }) => type === "dash-attack",
};

/** In the order taught. A hero's own rule comes early, since whoever has unlocked it knows the buttons. */
export const LESSONS: Readonly<Record<HeroRule, readonly Lesson[]>> = {
  "last-stand": [ATTACK, DODGE, SPECIAL, DASH_ATTACK],
  shield: [
    { ...DODGE, words: (keys) => `Caught in the red? Raise your shield with ${keys} just before it fills.` },
    {
      action: "dash",
      words: () => "Your shield also sends shots back, and stuns those who stand close.",
      isLearnt: ({ type }) => type === "reflect",
    },
    ATTACK,
    SPECIAL,
    { ...DASH_ATTACK, words: () => "Attack as your shield comes down, for a stronger blow." },
  ],
  "only-relics": [
    { ...ATTACK, words: (keys) => `Your relics fight for you. Ring with ${keys} to hurry them.` },
    { ...SPECIAL, words: (keys) => `${PEAL.name}, with ${keys}: ${PEAL.description}` },
    DODGE,
  ],
  servants: [
    {
      ...SPECIAL,
      words: (keys) => `The slain rise to fight for you. Call more with your special, on ${keys}.`,
    },
    ATTACK,
    DODGE,
    DASH_ATTACK,
  ],
  blood: [
    SPECIAL,
    {
      action: "special",
      words: (keys) => `A heart under you? Then ${keys} buys your special with blood. Kills win it back.`,
      isLearnt: ({ type }) => type === "bleed",
    },
    ATTACK,
    DODGE,
    DASH_ATTACK,
  ],
  reflection: [
    {
      action: "dash",
      words: (keys) => `Dash with ${keys} to leave your reflection. It copies your blows.`,
      isLearnt: ({ type, kind }) => type === "nip" && kind === "reflection",
    },
    ATTACK,
    DODGE,
    SPECIAL,
    DASH_ATTACK,
  ],
};

/** It is taught only to a player who has just pressed the dash's button without breath. */
export function breathLesson(rule: HeroRule): Lesson {
  return {
    action: "dash",
    words: () =>
      rule === "shield"
        ? "Winded, by shielding or wounds. Until your breath is back, your shield does not protect you."
        : "Winded, by dashes or wounds. Until your breath is back, a dash does not protect you.",
    isLearnt: ({ type }) => type === "dodge",
  };
}
