// An enemy's moves, in words.
import { PROPS } from "../../../core/content/dungeon/props.ts";
import { ROOM_CHANGES } from "../../../core/content/dungeon/room-changes.ts";
import type { Act, EnemyKind, Move } from "../../../core/content/enemies/enemy.ts";
import { amountText } from "../../ui/cards/preview.ts";
import { capitalised, counted } from "../../ui/words.ts";

const SHAPE_NOUNS = { circle: "ring", cone: "wedge", lane: "lane" } as const;
const SMITE_PLACES = {
  self: "",
  hero: " where you stand",
  scatter: " on and round you",
  row: " in a row towards you",
} as const;

function smiteText({
  shape,
  at,
  count = 1,
  lands,
  lingersTicks,
  detonates,
}: Extract<Act, { do: "smite" }>): string {
  const shapes = count > 1 ? counted(count, SHAPE_NOUNS[shape]) : `a ${SHAPE_NOUNS[shape]}`;
  const verb = detonates ? "bursts in" : lands ? "arrives in" : "strikes";
  return `${verb} ${shapes}${SMITE_PLACES[at]}${lingersTicks ? ", where the ground goes on hurting" : ""}`;
}

function actText(act: Act): string {
  switch (act.do) {
    case "lunge":
      return "rushes along a lane";
    case "shoot":
      return `fires ${act.volleys ? `${act.volleys} volleys of ` : ""}${counted(act.count, act.linePx ? "fast shot" : "shot")}`;
    case "smite":
      return smiteText(act);
    case "change":
      return `brings ${ROOM_CHANGES.get(act.kind).name.toLowerCase()}`;
    case "litter":
      return `stands ${counted(act.count, PROPS.get(act.prop).name.toLowerCase())} near you`;
    case "tear":
      return "tears off one of your hearts, and throws it";
    case "lurk":
      return `hangs ${counted(act.count, "shot")} in the air, to wait for your dash`;
    case "blink":
      return act.to === "behind" ? "vanishes, and appears behind you" : "vanishes, and appears far off";
    case "mend":
      return `heals the others by ${act.percent}%`;
    case "summon":
      return `calls ${counted(act.count, "helper")}`;
  }
}

/** A move that grows from phase to phase has a row for each. This gives the first of each. */
export function distinctMoves({ moves }: EnemyKind): Move[] {
  return moves.filter((move) => moves.find(({ id }) => id === move.id) === move);
}

/** `pace` is how long its wind-ups take where it is met, as a percent of the table's. */
export function moveText({ moves }: EnemyKind, move: Move, pace: number): string {
  const [firstPhase = 1] = move.phases ?? [];
  return [
    `${capitalised(move.acts.map(actText).join(", and ").replace(", and brings", " and"))}.`,
    `Wind-up ${amountText("ticks", Math.round((move.windupTicks * pace) / 100))}.`,
    firstPhase > 1 && `From phase ${firstPhase}.`,
    moves.some((other) => other !== move && other.id === move.id) && "Changes in a later phase.",
    move.followedBy && `Followed by --${move.followedBy}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
