// The kinds of place that a room can be dressed as. docs/rooms.md tells how to add one.
import type { MATERIALS, SceneryStrip } from "../../../core/art/tiles/scenery.ts";
import { mix } from "../../../core/math/random.ts";
import type { RoomKind, RoomView } from "../../../core/protocol/picture.ts";
import type { Paving } from "./pavings.ts";

// biome-ignore format: a list reads best packed
export type Inlay =
  | "paths" | "graves" | "rug" | "gutters" | "rails" | "roots" | "dais" | "board" | "star" | "flower" | "cog"
  | "snowflake" | "skull-mosaic" | "anvil-mosaic" | "crown-mosaic" | "forked-ring" | "scrawl";

export interface Place {
  readonly paving: Paving;
  /** Painted over the paving, in order. */
  readonly inlays: readonly Inlay[];
  /** The bays of its back wall, repeated from the middle outwards. */
  readonly bays: readonly SceneryStrip[];
  readonly litter: SceneryStrip;
  /** What stands on its low and its tall solid tiles, in place of the floor's own props. */
  readonly block?: SceneryStrip;
  readonly pillar?: SceneryStrip;
  /** How far moss, soot or frost has crept in from its walls, in pixels. */
  readonly growthPx?: number;
}

type FloorStyle = keyof typeof MATERIALS;

// biome-ignore format: one place a line
const COMBAT_PLACES: Readonly<Record<FloorStyle, Readonly<Record<string, Place>>>> = {
  crypt: {
    ossuary: { paving: "cobbles", inlays: ["paths", "skull-mosaic"], bays: ["skulls", "graves"], litter: "remains", block: "bones" },
    chapel: { paving: "diamonds", inlays: ["star"], bays: ["window", "statue"], litter: "rubble", pillar: "knight" },
    catacomb: { paving: "slabs", inlays: ["graves", "paths"], bays: ["graves", "statue"], litter: "weeds", growthPx: 20 },
    gaol: { paving: "bricks", inlays: ["gutters"], bays: ["cell", "cell", "arms"], litter: "chains", block: "stores", growthPx: 12 },
    scriptorium: { paving: "planks", inlays: ["rug"], bays: ["books", "window", "books"], litter: "pages", block: "desks" },
  },
  blight: {
    cistern: { paving: "bricks", inlays: ["gutters"], bays: ["drain", "cell"], litter: "rubble", block: "stores", growthPx: 16 },
    garden: { paving: "cobbles", inlays: ["paths", "flower"], bays: ["roots", "statue"], litter: "weeds", growthPx: 30 },
    barrow: { paving: "slabs", inlays: ["graves", "roots"], bays: ["graves", "roots"], litter: "remains", growthPx: 22 },
    apothecary: { paving: "planks", inlays: ["rug", "roots"], bays: ["jars", "window", "books"], litter: "pages", block: "desks", growthPx: 14 },
  },
  forge: {
    smithy: { paving: "bricks", inlays: ["paths", "anvil-mosaic"], bays: ["furnace", "arms"], litter: "chains", growthPx: 18 },
    mine: { paving: "cobbles", inlays: ["rails"], bays: ["arms", "hoard"], litter: "rubble", block: "stores", growthPx: 24 },
    engine: { paving: "plates", inlays: ["gutters", "cog"], bays: ["gears", "furnace"], litter: "chains", growthPx: 12 },
    armoury: { paving: "slabs", inlays: ["board"], bays: ["arms", "banner"], litter: "chains", pillar: "knight" },
  },
  vault: {
    cavern: { paving: "floes", inlays: [], bays: ["frozen"], litter: "rubble", growthPx: 24 },
    library: { paving: "parquet", inlays: ["rug"], bays: ["books", "window"], litter: "pages", block: "desks", growthPx: 14 },
    treasury: { paving: "plates", inlays: ["snowflake"], bays: ["hoard", "frozen"], litter: "chains", block: "stores", growthPx: 8 },
    mausoleum: { paving: "diamonds", inlays: ["graves", "star"], bays: ["frozen", "window", "statue"], litter: "remains", pillar: "knight", growthPx: 18 },
  },
  throne: {
    ballroom: { paving: "parquet", inlays: ["flower"], bays: ["mirror", "window"], litter: "rubble" },
    court: { paving: "slabs", inlays: ["paths", "crown-mosaic"], bays: ["banner", "statue", "window"], litter: "remains" },
    observatory: { paving: "diamonds", inlays: ["star"], bays: ["window", "books", "gears"], litter: "pages", block: "desks" },
    guardroom: { paving: "plates", inlays: ["board"], bays: ["arms", "window", "banner"], litter: "chains", pillar: "knight" },
  },
};

// biome-ignore format: one place a line
const LAIRS: Readonly<Record<FloorStyle, Place>> = {
  crypt: { paving: "slabs", inlays: ["graves", "skull-mosaic"], bays: ["skull", "skulls", "banner"], litter: "remains" },
  blight: { paving: "cobbles", inlays: ["flower", "roots"], bays: ["roots", "skull", "drain"], litter: "remains", growthPx: 36 },
  forge: { paving: "plates", inlays: ["rails", "cog", "anvil-mosaic"], bays: ["furnace", "gears"], litter: "chains", growthPx: 22 },
  vault: { paving: "floes", inlays: ["snowflake"], bays: ["frozen", "window", "skull"], litter: "remains", growthPx: 22 },
  throne: { paving: "diamonds", inlays: ["star", "crown-mosaic"], bays: ["throne", "window", "banner", "window"], litter: "rubble" },
};

/** The same on every floor, but for its materials. */
// biome-ignore format: one place a line
const QUIET_PLACES: Readonly<Record<Exclude<RoomKind, "combat" | "boss">, Place>> = {
  start: { paving: "slabs", inlays: ["paths", "star"], bays: ["window", "statue"], litter: "rubble", growthPx: 14 },
  treasure: { paving: "diamonds", inlays: ["dais"], bays: ["hoard"], litter: "chains", pillar: "knight" },
  merchant: { paving: "planks", inlays: ["rug"], bays: ["jars", "arms", "books"], litter: "pages", block: "stores" },
  event: { paving: "cobbles", inlays: ["paths", "forked-ring"], bays: ["statue", "banner", "window"], litter: "weeds", pillar: "knight", growthPx: 16 },
  secret: { paving: "planks", inlays: ["scrawl"], bays: ["books", "jars", "books"], litter: "pages", block: "desks" },
  undercroft: { paving: "slabs", inlays: [], bays: ["books", "graves"], litter: "pages" },
  shrine: { paving: "bricks", inlays: ["gutters", "dais"], bays: ["skull", "banner"], litter: "remains" },
  fountain: { paving: "cobbles", inlays: ["paths", "flower"], bays: ["window", "roots"], litter: "weeds", growthPx: 24 },
  trial: { paving: "slabs", inlays: ["board", "dais"], bays: ["banner", "arms", "cell"], litter: "chains", pillar: "knight" },
};

export function placeOf(floor: FloorStyle, { kind, decor }: RoomView): Place {
  if (kind === "boss") return LAIRS[floor];
  if (kind !== "combat") return QUIET_PLACES[kind];
  const places = Object.values(COMBAT_PLACES[floor]);
  return places[mix(decor, 0) % places.length] ?? LAIRS[floor];
}
