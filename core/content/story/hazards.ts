// The codex's words for what is in no table, or has no description in its own.

export interface FloorHazard {
  /** As a tally's `killedBy` holds it. */
  readonly id: string;
  /** The floor whose omen warns of it. */
  readonly floor?: number;
  readonly description: string;
}

// biome-ignore format: one a line
export const FLOOR_HAZARDS: readonly FloorHazard[] = [
  { id: "spikes", floor: 1, description: "They show their tips, and then rise. They wound the dead too, and a dash crosses them." },
  { id: "pool", floor: 2, description: "It slows you, and wounds you if you stay in it. A quick crossing costs nothing." },
  { id: "darts", floor: 3, description: "It shows a line, and then spits a dart along it, over and over." },
  { id: "pit", floor: 4, description: "In a fight, a fall is a wound. A dash clears the gap, and what you knock in stays there." },
  { id: "scythe", description: "Under a pact, it comes when a fight drags on, and falls on you again and again until the fight is won." },
];

/** By the id of the room change. */
export const ROOM_CHANGE_DESCRIPTIONS: Readonly<Record<string, string>> = {
  "bone-cage": "Ribs rise in a box round you. Leave before they close, or fight in a small room for a while.",
  "open-grave": "Squares of floor fall away under and near you. They swallow the dead as well.",
  rot: "Poison seeps in from the walls, a ring at a time. The middle stays dry.",
  briars: "Short hedges spring up near you. They stop you, shots and anything that charges.",
  lava: "It runs across the room in bands, and burns whoever stays on it. Dash across.",
  blaze: "What a broken oil jar leaves. It burns the dead, who do not go round it, and you, who can.",
  gust: "It drags you and every light enemy towards one wall, where something worse is waiting.",
  "broken-ice": "The floor cracks in squares, and then is not there. It freezes over again.",
  "ice-pillar": "It stops shots. When one rises, you are about to need it.",
  dark: "The lights go out. Telegraphs and shots still show.",
  typed: "A line of letters is typed across the room, and is as solid as a wall.",
  erased: "The floor is rubbed out, a tile at a time. Where it was, you fall.",
  scroll: "The whole room slides towards one edge, and takes you with it. Walk the other way.",
  "torn-heart": "One of your hearts is pulled out of its row and thrown at you. Dodge it, then pick it up.",
};
