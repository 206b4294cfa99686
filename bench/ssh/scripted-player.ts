import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import ssh2, { type ClientChannel } from "ssh2";
import { QUESTION } from "../../cli/terminal/sequences.ts";
import { BURST_GAP_MS } from "../../client/input/press-filter.ts";
import { shortLink } from "../../client/run/message.ts";
import { UPGRADES } from "../../core/content/perks/upgrades.ts";
import { type RunSpec, specOf } from "../../core/protocol/run.ts";
import { seedFromText } from "../../core/protocol/seed.ts";
import { USUAL_GRID } from "../../core/protocol/units.ts";

const ANSWER = "\x1b[?62c";
/** Every heart and assist, so as to last without attacking. */
const STURDY = { upgrades: UPGRADES.ids.filter((id) => id.startsWith("vitality")), assist: true };
/** Runs whose first fight is straight to the east. Its floor takes a middling number of bytes, or more than the line allows. */
export const FIGHTS = {
  usual: specOf(seedFromText("ssh 20"), STURDY),
  costly: specOf(seedFromText("ssh 3"), STURDY),
};
const NO_RESULT = { ending: "unfinished", floor: 1, rooms: 0, level: 1, kills: 0, ticks: 0 } as const;
const INTO_ROOM_MS = 1000;
/** Presses that come faster count as a burst, which a menu may ignore. */
const PRESS_MS = BURST_GAP_MS + 100;
const LEG_MS = 600;
const CIRCUIT = "sawd";
const WAIT_MS = 30_000;

/** An SSH client that walks into a fight and runs round it. It answers each frame as soon as it arrives. */
export class ScriptedPlayer {
  frames = 0;
  readonly #client = new ssh2.Client();
  /** Parsing costs more than serving does, so only the screens on the way in are read. */
  #screen: xterm.Terminal | null = new xterm.Terminal({
    ...USUAL_GRID,
    allowProposedApi: true,
    logLevel: "off",
  });
  #channel: ClientChannel | undefined;
  #steering: NodeJS.Timeout | undefined;
  /** The end of the last chunk, in case a question is split between two. */
  #tail = "";

  async enterFight(port: number, spec: RunSpec): Promise<void> {
    const privateKey = ssh2.utils.generateKeyPairSync("ed25519").private;
    await once(
      this.#client.connect({ host: "127.0.0.1", port, username: "bench", privateKey }).setNoDelay(true),
      "ready",
    );
    const link = shortLink("cryptfall", { spec, result: NO_RESULT });
    const options = { pty: { ...USUAL_GRID, term: "xterm-direct" } };
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      this.#client.exec(link, options, (error, opened) => (error ? reject(error) : resolve(opened))),
    );
    this.#channel = channel.on("data", (data: Buffer) => this.#receive(data));
    await this.#reads("Accept");
    // An early press is dropped, and the server pauses a client that falls behind, so it presses until it is in the fight.
    this.#steering = setInterval(
      () => channel.write(/Accept|Paused/.test(this.#text) ? "\r" : "d"),
      PRESS_MS,
    );
    await this.#reads("Wave");
    this.#screen = null;
    await sleep(INTO_ROOM_MS);
    clearInterval(this.#steering);
    let leg = 0;
    this.#steering = setInterval(() => channel.write(CIRCUIT.charAt(leg++ % CIRCUIT.length)), LEG_MS);
  }

  /** Reads and answers nothing for a while. Returns the number of frames that were waiting afterwards. */
  async stall(ms: number): Promise<number> {
    clearInterval(this.#steering);
    const channel = this.#channel?.pause();
    await sleep(ms);
    const before = this.frames;
    // This takes all that has arrived, before any answer to it can have brought more.
    channel?.read();
    const waiting = this.frames - before;
    channel?.resume();
    return waiting;
  }

  /** Throws unless the run is still in its fight, which it learns from a full repaint. */
  async checkStillFighting(): Promise<void> {
    this.#screen = new xterm.Terminal({ ...USUAL_GRID, allowProposedApi: true, logLevel: "off" });
    this.#channel?.write("\x0c");
    await this.#reads("Wave");
    if (/Paused|YOU DIED/.test(this.#text)) throw new Error("A scripted player was no longer playing.");
    this.#screen = null;
  }

  leave(): void {
    clearInterval(this.#steering);
    this.#client.on("error", () => {}).end();
  }

  #receive(data: Buffer): void {
    const text = this.#tail + data.toString("latin1");
    const questions = text.split(QUESTION).length - 1;
    this.#tail = text.slice(1 - QUESTION.length);
    this.frames += questions;
    if (questions > 0) this.#channel?.write(ANSWER.repeat(questions));
    this.#screen?.write(data);
  }

  get #text(): string {
    const buffer = this.#screen?.buffer.active;
    return Array.from({ length: USUAL_GRID.rows }, (_, row) =>
      buffer?.getLine(row)?.translateToString(),
    ).join("\n");
  }

  get #words(): string {
    return this.#text.match(/[\w']+/g)?.join(" ") ?? "nothing";
  }

  async #reads(words: string): Promise<void> {
    for (const end = performance.now() + WAIT_MS; !this.#text.includes(words); await sleep(50))
      if (performance.now() > end)
        throw new Error(`A scripted player never saw "${words}". Its screen read: ${this.#words}`);
  }
}
