import { FLOORS } from "../worker/content/floors.ts";
import { seedFromText } from "../worker/contract/seed.ts";
import { planFloor } from "../worker/sim/dungeon/plan.ts";

const TEXTS = ["cryptfall", "0000-0000", "ZZZZ-ZZZZ", "墓", "Склеп", "daily 20000"];

/** The floor plans of a few seeds, a floor a line. A room is its place, kind, shape, mirroring and exits. */
export function seedCatalog(generator: number): string {
  const lines = TEXTS.flatMap((text) => {
    const seed = seedFromText(text);
    const floors = FLOORS.map((_, nth) => {
      const rooms = planFloor({ seed, generator }, nth + 1).map(
        ({ col, row, kind, shape, mirror, exits }) =>
          `${col},${row} ${kind} ${shape}/${mirror} >${exits.map(({ to }) => to).join(",")}`,
      );
      return `  ${nth + 1}: ${rooms.join(" | ")}`;
    });
    return [`${seed} ${text}`, ...floors];
  });
  return `${lines.join("\n")}\n`;
}
