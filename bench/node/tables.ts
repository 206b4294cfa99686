import { columns } from "../../cli/commands/command.ts";
import { ENEMIES } from "../../core/content/enemies/all.ts";
import { TICKS_PER_SECOND, USUAL_GRID } from "../../core/protocol/units.ts";
import { bossOf } from "../../core/rules/bosses.ts";
import { type Pace, TERMINAL_NAMES, TERMINALS } from "../peers/api.ts";
import { figure, spreadText } from "../report/figure.ts";
import type { MarkdownTable } from "../report/markdown.ts";
import { caveatsOf, type PeerResult, rateTable } from "../report/page-report.ts";
import { SCENE_NAMES } from "../scenes/api.ts";
import { BENCH_SPEC } from "../scenes/bench-scene.ts";
import type { Measures } from "./measure.ts";
import { budgetsOf, ratiosOf } from "./targets.ts";

type TextTable = [heading: string[], ...rows: string[][]];

function machineLine({ node, machine }: Measures): string {
  const caveats = caveatsOf({ machine, hidden: false }).map((caveat) => ` ${caveat}.`);
  return `${node}. ${machine.browser}, ${machine.gpu}.${caveats.join("")}`;
}

function verdictTable(measures: Measures): TextTable {
  return [
    ["key", "measured", "target", "verdict", "what", "from"],
    ...[...ratiosOf(measures), ...budgetsOf(measures)].map(({ key, what, value, from, target, met }) => [
      key,
      Number.isInteger(value) ? `${value}` : Math.abs(value) < 1 ? value.toFixed(3) : figure(value),
      target ?? "–",
      met === null ? "reported" : met ? "met" : "MISSED",
      what,
      from,
    ]),
  ];
}

function bossTable({ bossBytes, bosses, busiestFloor }: Measures): TextTable {
  return [
    ["boss", "seconds", "kB a frame", "classic kB", "main thread, ms", "fps"],
    ...bossBytes.map(({ frames, ours, classic }, nth) => [
      `${ENEMIES.get(bossOf(BENCH_SPEC, nth + 1)).name}${nth + 1 === busiestFloor ? " (busiest)" : ""}`,
      (frames / TICKS_PER_SECOND).toFixed(0),
      ...[ours / 1000, classic / 1000, bosses[nth]?.mainMs ?? 0, bosses[nth]?.fps ?? 0].map(figure),
    ]),
  ];
}

/** A row for each scene, and a column for each terminal. */
function peerGrid(peers: readonly PeerResult[], cell: (pace: Pace) => string): TextTable {
  return [
    ["scene", ...TERMINALS.map((id) => TERMINAL_NAMES[id])],
    ...peers.map(({ scene, paces }) => [
      SCENE_NAMES[scene],
      ...TERMINALS.map((id) => (paces[id] ? cell(paces[id]) : "–")),
    ]),
  ];
}

/** What `npm run bench` prints without `--json`. */
export function summaryOf(measures: Measures): string {
  const peers = `Frames a second, uncapped:\n${columns(peerGrid(measures.peers, ({ fps }) => figure(fps)))}`;
  return [machineLine(measures), columns(verdictTable(measures)), peers, columns(bossTable(measures))].join(
    "\n\n",
  );
}

function machineTable({ node, machine }: Measures): MarkdownTable {
  return [
    ["part", "measured with"],
    ["processor", node],
    ["browser", machine.browser],
    ["GPU", machine.gpu],
    ["caveats", caveatsOf({ machine, hidden: false }).join(", ") || "none"],
  ];
}

/** The tables of each page in docs/, by marker name. */
export function docTables(measures: Measures): Record<string, Record<string, MarkdownTable>> {
  const { results, peers } = measures;
  return {
    "performance.md": { targets: verdictTable(measures) },
    "benchmark.md": {
      machine: machineTable(measures),
      peers: peerGrid(peers, ({ frameMs }) => `${frameMs.length} of ${spreadText(frameMs)}`),
      rates: rateTable(
        results.filter(({ scene, grid }) => scene === "boss" || grid.cols === USUAL_GRID.cols),
      ),
      bosses: bossTable(measures),
    },
  };
}
