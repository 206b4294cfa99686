import { setTimeout as sleep } from "node:timers/promises";
import type { RunSpec } from "../../core/protocol/run.ts";
import { DelayingProxy } from "./delaying-proxy.ts";
import { FIGHTS, ScriptedPlayer } from "./scripted-player.ts";
import { ServerProcess } from "./server-process.ts";

const FAR_MS = 150;
const SETTLE_MS = 2000;
const SAMPLE_MS = 8000;
const STALL_MS = 10_000;
/** Between one player's arrival and the next, so that few are reading their screens at once. */
const ARRIVAL_MS = 200;

export interface SshLoad {
  readonly players: number;
  /** These two are means for a player. */
  readonly fps: number;
  readonly wireBytesPerSecond: number;
  /** For each second of play, in all of the server's processes. */
  readonly processorMs: number;
  readonly residentBytes: number;
}

export interface SshMeasures {
  readonly near: SshLoad;
  readonly far: SshLoad;
  readonly crowd: SshLoad;
  /** Near, in a room whose frames take more bytes than the server lets a player have. */
  readonly capped: SshLoad;
  /** The frames that a far client had to draw after a stall, before it was current. */
  readonly stallFrames: number;
}

/** A new server, with players in a fight. `afterwards` gets one of them. */
async function loadOf(
  spec: RunSpec,
  count: number,
  roundTripMs: number,
  afterwards?: (player: ScriptedPlayer) => Promise<void>,
): Promise<SshLoad> {
  const server = new ServerProcess(count);
  const proxy = new DelayingProxy(await server.port(), roundTripMs);
  const players = Array.from({ length: count }, () => new ScriptedPlayer());
  const counts = (): [number, number, number, number] => [
    performance.now() / 1000,
    players.reduce((sum, { frames }) => sum + frames, 0) / count,
    proxy.bytesDown / count,
    server.processorMs,
  ];
  try {
    const port = await proxy.listen();
    await Promise.all(
      players.map((player, nth) => sleep(nth * ARRIVAL_MS).then(() => player.enterFight(port, spec))),
    );
    await sleep(SETTLE_MS);
    const before = counts();
    await sleep(SAMPLE_MS);
    const [seconds = 0, ...gained] = counts().map((value, nth) => value - (before[nth] ?? 0));
    const [fps = 0, wireBytesPerSecond = 0, processorMs = 0] = gained.map((value) => value / seconds);
    const { residentBytes } = server;
    for (const player of players) await player.checkStillFighting();
    if (players[0]) await afterwards?.(players[0]);
    return { players: count, fps, wireBytesPerSecond, processorMs, residentBytes };
  } finally {
    for (const player of players) player.leave();
    proxy.close();
    await server.stop();
  }
}

export async function measureSsh(): Promise<SshMeasures> {
  let stallFrames = Number.NaN;
  const near = await loadOf(FIGHTS.usual, 2, 0);
  const far = await loadOf(FIGHTS.usual, 2, FAR_MS, async (player) => {
    stallFrames = await player.stall(STALL_MS);
  });
  const crowd = await loadOf(FIGHTS.usual, 20, 0);
  return { near, far, crowd, capped: await loadOf(FIGHTS.costly, 2, 0), stallFrames };
}
