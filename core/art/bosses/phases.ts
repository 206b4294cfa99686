import type { SpriteSheet } from "../sheet.ts";

/** How one phase reads a boss's drawings. */
interface PhaseLook {
  /** The marks of what it lacks in this phase, such as wings that it has yet to spread. */
  readonly hides?: string;
  /** The marks that have another colour in this phase. */
  readonly legend?: SpriteSheet["legend"];
}

/** One set of drawings for all of a boss's phases. A move's strip is the wind-up that it holds, and then the strike. */
export interface BossSheet extends SpriteSheet {
  readonly phases: readonly PhaseLook[];
}

/** The sheet of a phase, from 1. The first has the boss's own id. */
export function phaseSheetName(boss: string, phase: number): string {
  return phase > 1 ? `${boss}-phase-${phase}` : boss;
}

export function sheetOfPhase({ legend, outline, strips }: BossSheet, look: PhaseLook): SpriteSheet {
  const shown = (drawing: string): string =>
    [...(look.hides ?? "")].reduce((rest, mark) => rest.replaceAll(mark, "."), drawing);
  return {
    legend: { ...legend, ...look.legend },
    outline,
    strips: Object.fromEntries(Object.entries(strips).map(([name, drawing]) => [name, shown(drawing)])),
  };
}
