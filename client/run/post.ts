// An ended run as something to post in a chat: a tombstone, a victory banner, or the daily run's strip.
import { FLOORS } from "../../core/content/dungeon/floors.ts";
import { ENEMIES, isBoss, killerName } from "../../core/content/enemies/all.ts";
import type { ColourName } from "../../core/content/palette.ts";
import { wrap } from "../../core/protocol/text.ts";
import { percentText } from "../ui/holdings/damage-chart.ts";
import { boonGroups } from "../ui/holdings/groups.ts";
import { clockText, counted } from "../ui/words.ts";
import { DUNGEON, UNRECORDED } from "./damage-shares.ts";
import { heroNameOf } from "./loadout-names.ts";
import { type Posted, type PostKind, shortLink } from "./message.ts";
import type { RunStory } from "./story.ts";
import { termsOf } from "./terms.ts";

export interface Post {
  /** The whole message, with its link. */
  readonly text: string;
  readonly link: string;
  /** The message without its link, in glyphs that the game can draw. */
  readonly preview: readonly (readonly [line: string, colour: ColourName])[];
}

const INSCRIPTION_COLS = 24;

// The art is plain ASCII, which every monospace font aligns. It has no `#`, which would read as part of a link.
const TOMBSTONE = String.raw`
       _.-~~~~~~~~~~-._
    .-'  +  R.I.P.  +  '-.
   /      CRYPTFALL       \
*
\,|_____\|/__________.,____|,/`;
const BANNER = String.raw`
          |\/\/\/\/|
o=========|________|=========o
  |   CRYPTFALL  VICTORY   |
*
  |       __.-''-.__       |
  |__..--'          '--..__|`;

/** Words in lines as even as they can be, so that no word is left alone on the last. */
function balanced(words: string): string[] {
  const { length } = wrap(words, INSCRIPTION_COLS - 2);
  let cols = INSCRIPTION_COLS - 2;
  while (length > 1 && wrap(words, cols - 1).length === length) cols--;
  return wrap(words, cols);
}

/** As in "a Skeleton", "an Ember Skull", "the Bone King" or "spikes". */
function killerText(id: string): string {
  const name = killerName(id);
  const enemy = ENEMIES.find(id);
  if (enemy && !isBoss(enemy)) return `${/^[AEIOU]/.test(name) ? "an" : "a"} ${name}`;
  return name.charAt(0).toLowerCase() + name.slice(1);
}

function inscriptionOf(posted: Posted): string[] {
  const { spec, result, killedBy, story } = posted;
  const [title = "", signature] = (story?.name ?? `A Brave ${heroNameOf(spec.loadout.hero)}`).split(
    / (?=of )/,
  );
  const schools = story ? boonGroups(story.build).filter(({ school }) => school) : [];
  const top = story?.shares.find(({ id }) => id !== UNRECORDED && id !== DUNGEON);
  const fate = result.ending === "gave-up" ? "turned back" : killedBy ? "slain" : "fell";
  return [
    "",
    title.toUpperCase(),
    signature,
    schools
      .slice(0, 2)
      .map(({ name, held }) => `${name} ${held.length}`)
      .join(" + ") || undefined,
    top && `${top.name} did ${percentText(top.percent)}`,
    "",
    result.ending === "victory" ? undefined : `${fate} on floor ${result.floor}`,
    result.ending === "death" && killedBy ? `by ${killerText(killedBy)}` : undefined,
    `${counted(result.kills, "kill")} in ${clockText(result.ticks)}`,
    termsOf(posted).join(", "),
  ].flatMap((words) => (words === undefined ? [] : words ? balanced(words) : [""]));
}

/** The tombstone, or for a victory the banner. The link is outside the fence, where a chat lets it be clicked. */
function monumentOf(link: string, posted: Posted): Post {
  const won = posted.result.ending === "victory";
  const inscription = inscriptionOf(posted).map(
    (line) => `  |${line.padStart((INSCRIPTION_COLS + line.length) >> 1).padEnd(INSCRIPTION_COLS)}|`,
  );
  const lines = (won ? BANNER : TOMBSTONE)
    .split("\n")
    .slice(1)
    .flatMap((line) => (line === "*" ? inscription : line));
  return {
    text: ["```", ...lines, "```", `Can you beat it? ${link}`].join("\n"),
    link,
    preview: lines.map((line) => [line, won ? "gold2" : "stone5"]),
  };
}

/** A floor's emoji, the glyph and colour that stand for it in the game, and what it means. */
type FloorMark = readonly [emoji: string, glyph: string, colour: ColourName, meaning: string];

/** For a floor that was never reached, all that the run lost. */
function heartsLostBefore(floor: number, { segments, tally }: RunStory): number {
  const arrival = segments.find(({ door }) => door && door.checkpoint.floor >= floor)?.door?.checkpoint;
  return (arrival?.tally ?? tally).damageTaken;
}

function markOf(floor: number, { result, story }: Posted): FloorMark {
  if (floor > result.floor) return ["⬛", "·", "stone3", "not reached"];
  if (floor === result.floor && result.ending === "death") return ["💀", "×", "white", "fell"];
  if (floor === result.floor && result.ending === "gave-up") return ["🚪", "←", "earth4", "turned back"];
  if (!story) return ["🟦", "■", "blue3", "cleared"];
  const lost = heartsLostBefore(floor + 1, story) - heartsLostBefore(floor, story);
  if (lost === 0) return ["⭐", "★", "gold2", "untouched"];
  const meaning = `${counted(lost, "heart")} lost`;
  if (lost <= 3) return ["🟩", "■", "green4", meaning];
  return lost <= 7 ? ["🟨", "■", "gold2", meaning] : ["🟥", "■", "red3", meaning];
}

/** It tells how the player did on each floor, and nothing of what the day's dungeon holds. */
function stripOf(link: string, posted: Posted): Post {
  const { ending, floor, ticks } = posted.result;
  const marks = FLOORS.map((_, nth) => markOf(nth + 1, posted));
  const title = ["Cryptfall", ...termsOf(posted), heroNameOf(posted.spec.loadout.hero)].join(" · ");
  const score = `${ending === "victory" ? "won" : `floor ${floor}`} in ${clockText(ticks)}`;
  return {
    text: `${title} ${marks.map(([emoji]) => emoji).join("")} ${score} ${link}`,
    link,
    preview: [
      ...wrap(title, 30).map((line) => [line, "white"] as const),
      ...marks.map(
        ([, glyph, colour, meaning], nth) => [`${glyph} Floor ${nth + 1}: ${meaning}`, colour] as const,
      ),
      [score, "white"],
    ],
  };
}

export function postOf(address: string, posted: Posted, kind: PostKind): Post {
  return (kind === "Strip" ? stripOf : monumentOf)(shortLink(address, posted), posted);
}
