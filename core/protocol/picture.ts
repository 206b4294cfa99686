// What there is to see in one tick. The scene and the bot work from this alone.
// Positions are whole pixels of the room, and times are on the picture's clock.

export type RoomKind =
  | "start"
  | "combat"
  | "treasure"
  | "merchant"
  | "shrine"
  | "fountain"
  | "trial"
  | "boss"
  | "event"
  /** Behind a cracked wall. */
  | "secret"
  /** The secret floor, which is one large room of chambers and corridors, and is drawn in letters. */
  | "undercroft";

/** East, south, west and north: a side times a quarter turn is the angle that leads out. */
export type Side = 0 | 1 | 2 | 3;

export interface Door {
  readonly side: Side;
  /** The middle of the doorway. */
  readonly x: number;
  readonly y: number;
  readonly to: number;
  readonly leadsTo: RoomKind;
  /** What winning the fight behind it gives: a school's boon, or "tempering", "gold", "heart" or "level". */
  readonly reward?: string;
  /** What makes that fight harder: "elites" or "horde". */
  readonly danger?: string;
  /** It leads towards a room that has not been visited. */
  readonly onward?: true;
}

/** The same object for as long as the visit lasts. */
export interface RoomView {
  readonly floor: number;
  readonly id: number;
  readonly kind: RoomKind;
  /** Rows of the tile characters in core/content/dungeon/tiles.ts. */
  readonly tiles: readonly string[];
  readonly doors: readonly Door[];
  /** Seeds the choice of tile variants and litter. */
  readonly decor: number;
}

/** A shot or pickup, and what figures and warnings share with them. */
export interface Thing {
  readonly id: number;
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  /** When it appeared or, for a figure, took its pose. */
  readonly since: number;
}

export type Pose = "spawn" | "idle" | "walk" | "windup" | "attack" | "recover" | "hurt" | "dash" | "death";

/** Bits of `Figure.looks`. */
export const LOOKS = {
  struck: 1,
  untouchable: 2,
  shielded: 4,
  enraged: 8,
  buried: 16,
  poison: 32,
  burn: 64,
  chill: 128,
  dread: 256,
  /** An enemy that is nearly staggered, one that is, and one that the daggers have marked. */
  strained: 512,
  staggered: 1024,
  marked: 2048,
  /** The move that the hero is making, if not a plain attack. */
  finisher: 4096,
  dashAttack: 8192,
  special: 16384,
  /** The hero's spear is thrown. */
  unarmed: 32768,
  /** A dash would give no protection now. */
  winded: 65536,
  surging: 131072,
} as const;

export interface Figure extends Thing {
  readonly pose: Pose;
  /** How long the pose is due to last; 0 if open-ended. */
  readonly lasts: number;
  /** The enemy's move in progress or the hero's weapon; empty for none. */
  readonly using: string;
  /** What makes it an elite; empty for none. */
  readonly elite: string;
  /** Percent. */
  readonly health: number;
  readonly looks: number;
}

export interface HeroFigure extends Figure {
  /** Counts attacks, which alternate sides. */
  readonly swings: number;
}

/**
 * A telegraph: ground that will be dangerous at `since + lasts`. A circle has the radius `reach`. A cone opens
 * `width` angle steps either side. A lane is `reach` long and `width` pixels to either side. An aim is a lane
 * that shots will leave along. An omen is a harmless circle where something will arrive. Ground is a circle that
 * hurts all the while, until then.
 */
export interface TelegraphView extends Thing {
  readonly kind: "circle" | "cone" | "lane" | "aim" | "omen" | "ground";
  readonly reach: number;
  readonly width: number;
  readonly lasts: number;
}

/** An urn, keg or jar, or the crack that hides a secret room. `since` is when it took its state. */
export interface PropView extends Thing {
  /** A keg is lit until it bursts. A crack is open once it has been broken. */
  readonly state: "still" | "sliding" | "lit" | "open";
}

/**
 * A change to the room. It is announced at `since`, holds from `since + warns`, and then lasts for `lasts`.
 * Ground covers whole tiles from the corner (x, y), but only those of plain floor. A force covers the whole room,
 * and pushes along `angle`. A torn heart flies to (x, y) while it warns.
 */
export interface RoomChangeView extends Thing {
  readonly width: number;
  readonly height: number;
  readonly warns: number;
  readonly lasts: number;
}

export interface Picture {
  /** The world's clock, which stands still during hit-stop. */
  readonly time: number;
  readonly room: RoomView;
  readonly sealed: boolean;
  /** 0 while the room's spikes are down, 1 while their tips show, 2 while they are out. */
  readonly spikes: number;
  /** Its kind is the sheet that it is drawn from. */
  readonly hero: HeroFigure;
  /** A "servant", or the Twin's "reflection". */
  readonly allies: readonly Figure[];
  readonly enemies: readonly Figure[];
  readonly shots: readonly Thing[];
  readonly pickups: readonly Thing[];
  /** The room's chest, merchant or the like. An event's kind is its id. */
  readonly fixture: {
    readonly kind: string;
    readonly x: number;
    readonly y: number;
    readonly spent: boolean;
  } | null;
  readonly warnings: readonly TelegraphView[];
  readonly props: readonly PropView[];
  readonly changes: readonly RoomChangeView[];
}
