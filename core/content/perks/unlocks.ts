import { BOONS } from "../boons/all.ts";
import { RELICS } from "../combat/relics.ts";
import type { Perk } from "./perk.ts";
import { TEMPERINGS } from "./temperings.ts";

export interface Unlock extends Pick<Perk, "id" | "name" | "description"> {
  readonly kind: "relic" | "tempering" | "boon";
}

function lockedOf(kind: Unlock["kind"], rows: readonly Perk[]): Unlock[] {
  return rows.flatMap(({ id, name, description, locked }) => (locked ? { kind, id, name, description } : []));
}

/** Every row that is offered only once a feat has unlocked it. Its icon is `icon.<id>`. */
export const UNLOCKS: readonly Unlock[] = [
  ...lockedOf("relic", RELICS.rows),
  ...lockedOf("tempering", TEMPERINGS.rows),
  ...lockedOf("boon", BOONS.rows),
];
