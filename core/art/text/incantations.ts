// What spells are written in.

export const RUNES = "Þ§¥†ðØ¶‡ßÆþ¤";

/** What is written on the core of an enemy's glyph shot: one of these, by the shot's id. */
export const SHOT_CORES: Readonly<Record<string, readonly string[]>> = {
  hex: [...RUNES],
  letter: ["END", "CUT", "OUT", "NAY", "FIN", "RIP", "WOE", "ASH"],
};

/** What each caster says through a wind-up, by its move. Only these moves have a ring of runes. */
export const INCANTATIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "ghost-mage": { hex: "vex et hex" },
  necromancer: { raise: "ossa surgite", lurk: "manete", curse: "putresce" },
  acolyte: { mend: "sana sana", rebuke: "recede" },
  wraith: { slip: "post te" },
  watcher: { gaze: "te video" },
  "frost-lich": { cast: "gelu", nova: "hiems ubique", lances: "transfige", blizzard: "nix aeterna" },
  "hollow-sovereign": {
    cast: "Kneel.",
    eclipse: "No more sun.",
    lurk: "Run, then.",
    court: "Attend me.",
    doom: "All of it ends.",
    backspace: "This floor is mine to take.",
    snuff: "Lights out.",
    scroll: "You are history.",
    tear: "That heart is mine.",
  },
  archivist: {
    dictate: "Take this down.",
    "strike-out": "Strike that.",
    ellipsis: "And so on...",
    cite: "See also:",
    type: "Let me add a line.",
    backspace: "That floor was a mistake.",
    scroll: "Moving on.",
    tear: "One heart too many.",
  },
};
