import { MOST_KEEPSAKES } from "../../core/formats/limits.ts";
import { KEEPSAKES } from "../career/keepsakes.ts";
import { type ManualPage, type PageBlock, type PageLink, part } from "./page.ts";

export const KEEPSAKES_LINK: PageLink = {
  to: "keepsakes",
  label: "keepsakes(3)",
};

/** It is open from the start. `wares` lists the keepsakes whose trophies have a page. */
export function keepsakesPage(
  volume: string,
  wares: readonly (PageBlock | false)[],
  seeAlso: readonly PageLink[],
): ManualPage {
  const prices = new Map(KEEPSAKES.map(({ floor, price }) => [`Floor ${floor}`, `${price} gold`]));
  return {
    label: KEEPSAKES_LINK.label,
    volume,
    parts: [
      ...part("NAME", "keepsakes – bosses' trophies, bought for one run"),
      ...part(
        "DESCRIPTION",
        "Every boss leaves a trophy. Once you have slain a boss, Upgrades sells its trophy as a keepsake. A run from a link does not count.",
        `Your next run starts with up to ${MOST_KEEPSAKES}, and uses them up however it ends. Until it starts, each can be returned for its whole price.`,
      ),
      ...part("FILES", ...wares),
      ...part("PRICES", { is: "terms", terms: [...prices] }),
      ...part("BUGS", "The dead want them back."),
      ...part("SEE ALSO", { is: "flow", links: seeAlso }),
    ],
  };
}
