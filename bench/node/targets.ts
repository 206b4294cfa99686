import { TICKS_PER_SECOND } from "../../core/protocol/units.ts";
import { FRAME_MS } from "../page/plot.ts";
import { TERMINAL_NAMES } from "../peers/api.ts";
import { figure } from "../report/figure.ts";
import { type PeerResult, resultOf } from "../report/page-report.ts";
import { type RankedPace, ranked } from "../report/verdict.ts";
import { SCENE_NAMES, type SceneId } from "../scenes/api.ts";
import type { SshMeasures } from "../ssh/measure-ssh.ts";
import type { Measures } from "./measure.ts";

type TargetBound = readonly [is: "≥" | "≤", limit: number];

export interface Verdict {
  readonly key: string;
  readonly what: string;
  readonly value: number;
  /** The numerator and denominator, if it is a ratio. */
  readonly from: string;
  /** This and `met` are null for a figure that has no target. */
  readonly target: string | null;
  readonly met: boolean | null;
}

export function judge(
  key: string,
  what: string,
  value: number,
  bound: TargetBound | null,
  from = "",
): Verdict {
  const met = bound && (bound[0] === "≥" ? value >= bound[1] : value <= bound[1]);
  return { key, what, value, from, target: bound?.join(" ") ?? null, met };
}

function divisionText(numerator: number, denominator: number, unit: string): string {
  return `${[numerator, denominator].map((value) => (value < 1 ? value.toFixed(3) : figure(value))).join(" ÷ ")} ${unit}`;
}

function ratio(
  key: string,
  what: string,
  bound: TargetBound | null,
  numerator: number,
  denominator: number,
  unit: string,
): Verdict {
  return judge(key, what, numerator / denominator, bound, divisionText(numerator, denominator, unit));
}

function bestPeerOf({ paces }: PeerResult): RankedPace | undefined {
  return ranked(paces)
    .filter(({ id }) => id !== "fast")
    .sort((a, b) => b.fps - a.fps)[0];
}

function leadOf(result: PeerResult): number {
  return result.paces.fast.fps / (bestPeerOf(result)?.fps ?? Number.NaN);
}

function againstBestPeer(key: string, note: string, result: PeerResult, least: number): Verdict {
  const { id = "stock", fps = Number.NaN } = bestPeerOf(result) ?? {};
  const what = `our fps ÷ the best peer's (${TERMINAL_NAMES[id]}), ${note}${SCENE_NAMES[result.scene].toLowerCase()}`;
  return ratio(key, what, ["≥", least], result.paces.fast.fps, fps, "fps");
}

export function ratiosOf(measures: Measures): Verdict[] {
  const { boss, peers, scrollBytes, latencyMs, ssh } = measures;
  const { ours = 0, classic = 0 } = measures.bossBytes[measures.busiestFloor - 1] ?? {};
  const compared = (
    key: string,
    what: string,
    bound: TargetBound,
    name: "terminalKit" | "kernels" | "swarm" | "grid",
  ): Verdict =>
    judge(
      key,
      what,
      measures[name].ratio,
      bound,
      divisionText(measures[name].other, measures[name].base, "ms"),
    );
  const renderStep = (key: string, scene: SceneId, least: number): Verdict => {
    const { fast, stock } = resultOf(measures.results, scene);
    const what = `stock's render step ÷ ours, ${SCENE_NAMES[scene].toLowerCase()}`;
    return ratio(key, what, ["≥", least], stock.stages.render.median, fast.stages.render.median, "ms");
  };
  const [closest] = peers.toSorted((a, b) => leadOf(a) - leadOf(b));
  // biome-ignore format: one target a row
  return [
    renderStep("renderVsStock", "lights", 100),
    renderStep("textVsStock", "text", 30),
    renderStep("brailleVsStock", "braille", 30),
    renderStep("plainVsStock", "logs", 1.5),
    againstBestPeer("fpsVsBestPeer", "", resultOf(peers, "boss"), 2.5),
    againstBestPeer("leastFpsVsBestPeer", "our worst scene: ", closest ?? resultOf(peers, "boss"), 1),
    ratio("fpsVsFloor", "our fps ÷ a bare texture's, boss fight", ["≥", 0.95], boss.fast.fps, boss.floor.fps, "fps"),
    ratio("fpsVsStock", "our fps ÷ stock's, boss fight", ["≥", 8], boss.fast.fps, boss.stock.fps, "fps"),
    compared("encodeVsTerminalKit", "terminal-kit's delta draw ÷ our encode, boss fight", ["≥", 80], "terminalKit"),
    ratio("bytesVsClassic", "our bytes ÷ classic's, boss fight", ["≤", 0.35], ours / 1000, classic / 1000, "kB"),
    ratio("scrollBytesVsClassic", "our bytes ÷ classic's, scrolling", ["≤", 0.15], scrollBytes.ours / 1000, scrollBytes.classic / 1000, "kB"),
    compared("wasmVsJs", "JavaScript's kernel time ÷ WASM's, boss fight", ["≥", 3], "kernels"),
    compared("swarmGrowth", "a tick with 5,000 actors ÷ with 500", ["≤", 12], "swarm"),
    compared("gridGrowth", "kernel time a cell at 506×142 ÷ at 160×45", ["≤", 1.2], "grid"),
    ratio("latencyFrames", "p95 from key press to render ÷ a frame", ["≤", 2], latencyMs.p95, FRAME_MS, "ms"),
    ratio("frameVsFloor", "our main-thread time ÷ a bare texture's, boss fight", ["≤", 5], boss.fast.mainMs, boss.floor.stages.render.mean, "ms"),
    ...(ssh ? [
      ratio("sshFpsFarVsNear", "fps over SSH at a 150 ms round trip ÷ at none", ["≥", 0.9], ssh.far.fps, ssh.near.fps, "fps"),
      ratio("sshGrowth", "the SSH server's processor time for 20 players ÷ for 2", ["≤", 11], ssh.crowd.processorMs, ssh.near.processorMs, "ms"),
    ] : []),
  ];
}

function sshBudgetsOf({ near, far, crowd, capped, stallFrames }: SshMeasures): Verdict[] {
  const wireBytes = Math.max(
    ...[near, far, crowd, capped].map(({ wireBytesPerSecond }) => wireBytesPerSecond),
  );
  const addedBytes = (crowd.residentBytes - near.residentBytes) / (crowd.players - near.players);
  // biome-ignore format: one target a row
  return [
    ratio("sshStallSeconds", "seconds of play waiting after a stall of 10 s", ["≤", 0.5], stallFrames, far.fps, "frames"),
    judge("sshKbPerSecond", "kB/s on the wire for an SSH player", wireBytes / 1000, ["≤", 100]),
    ratio("sshPlayersPerCore", "SSH players at 60 fps for each busy core", null, 1000, (TICKS_PER_SECOND * crowd.processorMs) / (crowd.players * crowd.fps), "ms"),
    judge("sshCrowdFps", "fps for each of 20 SSH players, whose clients share the cores", crowd.fps, null),
    judge("sshCappedFps", "fps over SSH in a room that needs more bytes than the limit allows", capped.fps, null),
    judge("sshMbPerPlayer", "MB of the server's memory for each further player", addedBytes / 1e6, null),
  ];
}

export function budgetsOf(measures: Measures): Verdict[] {
  const { boss, bossBytes, heapGrowthBytes, wasmGrowthBytes, simulationSpeed, stillMenuFrames } = measures;
  const maxBytes = Math.max(...bossBytes.map(({ ours }) => ours));
  return [
    judge("bossKb", "kB a frame, boss fight", maxBytes / 1000, ["≤", 25]),
    ratio(
      "mainThreadShare",
      "main-thread time ÷ a frame, boss fight",
      ["≤", 0.25],
      boss.fast.mainMs,
      FRAME_MS,
      "ms",
    ),
    // The limit is not 0, because the live heap varies by some hundreds of kB from room to room.
    judge("heapGrowthMb", "MB of heap gained from minute 5 to 30 of bot play", heapGrowthBytes / 1e6, [
      "≤",
      1,
    ]),
    judge("wasmGrowthBytes", "bytes of WASM memory gained in those 30 minutes", wasmGrowthBytes, ["≤", 0]),
    judge("simulationSpeed", "headless bot runs, times real time", simulationSpeed, ["≥", 200]),
    judge("stillMenuFrames", "frames sent in two seconds of the pause menu", stillMenuFrames, ["≤", 0]),
    ...(measures.ssh ? sshBudgetsOf(measures.ssh) : []),
  ];
}
