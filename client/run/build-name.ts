// Names a build, as in "Scalding Knight of the Meteor": its leading schools, its hero, and what it leaned on.
import type { SchoolId } from "../../core/content/boons/school.ts";
import type { Build } from "../../core/protocol/run.ts";
import type { DamageShare } from "../ui/holdings/damage-chart.ts";
import { boonGroups, holdingName, isLegendary } from "../ui/holdings/groups.ts";
import { heroNameOf } from "./loadout-names.ts";

/** By the leading school, and then by the second, or by itself if it leads alone. */
// biome-ignore format: one school a line
const EPITHETS: Readonly<Record<SchoolId, Partial<Record<SchoolId, string>>>> = {
  poison: { poison: "Venomous", fire: "Caustic", frost: "Numbing", storm: "Seething", shadow: "Baleful", bone: "Rotting" },
  fire: { fire: "Blazing", frost: "Scalding", storm: "Volcanic", shadow: "Hellish", bone: "Ashen" },
  frost: { frost: "Wintry", storm: "Howling", shadow: "Moonlit", bone: "Pale" },
  storm: { storm: "Crackling", shadow: "Brooding", bone: "Wailing" },
  shadow: { shadow: "Veiled", bone: "Ghostly" },
  bone: { bone: "Skeletal" },
};

/** For names that do not read well after "of the". */
const PHRASES: Partial<Record<string, string>> = {
  "eye-of-the-storm": "the Storm's Eye",
  "projectile-slash": "the Flying Cut",
  "lance-the-boil": "the Lanced Boil",
  "toxic-apocalypse": "the Apocalypse",
  "blade-dancer": "the Blade Dance",
  "plague-bearer": "the Plague",
  doppelganger: "Two Faces",
  executioner: "the Gallows",
  firewalker: "the Fire Walk",
  opportunist: "Opportunity",
  "the-end": "the End",
  "singled-out": "the Lone Mark",
  null: "the Void",
  ditto: "the Echo",
  shatter: "Splinters",
};
const WITHOUT_ARTICLE =
  /-lightning|nightfall|deaths|zero|thermal|plague-fire|black-ice|acid|nightshade|galvanism|shards|retaliation|blood$|caltrops|incubation|cold-feet|distant-thunder|scorched|dragons|elbow|urn-burial/;

function epithetOf(build: Build): string {
  const [first, second] = boonGroups(build).filter(({ school }) => school);
  if (!first?.school) return build.boons.length > 0 ? "Steely" : "Humble";
  const other = (second && 2 * second.held.length >= first.held.length && second.school) || first.school;
  return EPITHETS[first.school][other] ?? EPITHETS[other][first.school] ?? "";
}

/** The boon or relic that dealt most. A legendary counts double, and is chosen even if it dealt nothing. */
function signatureOf({ boons, relics }: Build, shares: readonly DamageShare[]): string | undefined {
  const weightOf = (id: string): number => {
    const percent = shares.find((share) => share.id === id)?.percent ?? 0;
    return isLegendary(id) ? 2 * percent + 1 : percent;
  };
  const ids = [...boons, ...relics].map(({ id }) => id);
  return ids.filter((id) => weightOf(id) > 0).sort((a, b) => weightOf(b) - weightOf(a))[0];
}

export function buildName(build: Build, shares: readonly DamageShare[]): string {
  const title = `${epithetOf(build)} ${heroNameOf(build.hero)}`;
  const id = signatureOf(build, shares);
  if (!id) return title;
  return `${title} of ${PHRASES[id] ?? `${WITHOUT_ARTICLE.test(id) ? "" : "the "}${holdingName(id)}`}`;
}
