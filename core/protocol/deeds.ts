// What a run has met and done, as counts. Feats and the codex read them. They are stored: add names, never rename one.

export type Deed =
  /** By enemy id. Summoned enemies are met, but do not count as slain. */
  | `met:${string}`
  | `slain:${string}`
  /** By what struck last: a weapon, special, relic, boon, ailment, prop, "servant", "spikes", "pit" or "blaze". */
  | `slain-by:${string}`
  /** By boss id: slain with no heart lost in its room, with one wound left in the hero, and within `TUNING.swiftBossTicks`. */
  | `unhurt:${string}`
  | `last-heart:${string}`
  | `swift:${string}`
  /** By the id of a card: a boon, relic, charm, tempering, boost or an event's option. */
  | `took:${string}`
  /** By event id. */
  | `event:${string}`
  /** By prop id. */
  | `broke:${string}`
  /** By the id of what made it an elite, when slain. */
  | `elite:${string}`
  | "elites"
  | "dodges"
  | "parries"
  | "staggers"
  | "crits"
  | "dashes"
  | "specials"
  /** Fights won with no heart lost. */
  | "unhurt-fights"
  /** Times that `TUNING.massacreKills` enemies died within half a second. */
  | "massacres"
  | "trials"
  | "purchases"
  | "shrines"
  | "banishes"
  | "secret-rooms"
  | "undercrofts"
  /** Scraps of the story. */
  | "scraps";

export type Deeds = Readonly<Partial<Record<Deed, number>>>;
