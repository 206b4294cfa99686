/** The comment on each says what its `kind` and `amount` hold. */
export type EventType =
  | "swing" // weapon; reach
  | "sweep" // weapon, swung in a full circle; radius
  | "cleave" // weapon, swung in a half circle; radius
  | "finisher" // weapon
  | "dash-attack" // weapon
  | "special" // special, as it begins
  | "release" // special, as it strikes
  | "ready" // special, once it has recharged
  | "dash" // "winded" if it gives no protection
  | "dodge" // "parry" for a parry, and none for a dash at the last moment
  | "stagger" // enemy; ticks
  | "empower" // boon that has helped the hero
  | "shoot" // shot
  | "spark" // shot that met a wall
  | "hit" // weapon, relic, boon or ailment; damage in hundredths
  | "crit" // as hit
  | "kill" // enemy
  | "hurt" // enemy; hearts
  | "block" // enemy
  | "parry" // enemy whose shield turned a blow, or boon that cut down a shot
  | "heal" // source; hearts
  | "revive"
  | "death"
  | "gold" // source; gold
  | "xp" // none; XP
  | "blast" // source; radius
  | "arc" // source; length
  | "beam" // source; length
  | "bolt" // relic
  | "spawn" // enemy
  | "windup" // move
  | "strike" // warning's kind, or "wall" for a charge that met one; reach
  | "blink" // enemy or "hero", where it vanished; how far it went
  | "mend" // healer, at the enemy healed; how far away the healer is
  | "fall" // who fell into a pit
  | "phase" // boss; the new phase
  | "toll" // none, as the Keeper rings her bell
  | "rise" // ally
  | "nip" // ally, as it strikes
  | "crumble" // ally
  | "reflect" // shot that the Bulwark's shield sent back
  | "bleed" // none; hundredths of a heart that the Penitent paid
  | "last-stand"
  | "kick" // prop
  | "shatter" // prop; the radius of its burst
  | "change" // room change, as it takes hold; its width
  | "tear" // boss that has torn a heart from the HUD
  | "luck" // "won" or "lost", for an event's gamble
  | "scrap" // none, for a piece of the story
  | "door" // kind of room entered
  | "seal"
  | "clear"
  | "power-up"; // card's id

/** Something that happened in a tick, for effects and sound. One flat shape, so that it stores compactly. */
export interface GameEvent {
  readonly type: EventType;
  readonly kind: string;
  /** Pixels of the room. */
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly amount: number;
}
