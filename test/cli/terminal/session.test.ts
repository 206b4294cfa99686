import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { localFiles } from "../../../cli/storage/local-files.ts";
import { addressOf, linkOf } from "../../../cli/terminal/links.ts";
import { TerminalSession } from "../../../cli/terminal/session.ts";
import { MemoryStorage } from "../../../client/host/memory-storage.ts";
import { destinationOf } from "../../../client/run/address.ts";
import { seedFromText } from "../../../core/protocol/seed.ts";
import { inProcessEngines } from "../../../worker/engine/in-process.ts";
import { Emulator } from "../../support/emulator.ts";
import { fixture } from "../../support/fixtures.ts";
import { wasm } from "../../support/kernel.ts";
import { replaysOf } from "../../support/memory-replays.ts";
import { scratchFolder } from "../../support/scratch.ts";

const startEngine = await inProcessEngines(wasm);
const KITTY = "\x1b[?0u";
const WINDOWS = "\x1b[?9001;2$y";
const { code: RELEASED_CODE, spec: RELEASED_SPEC } = fixture("link-v1.json");

/** `says` is what the terminal answers besides xterm.js's own answers. */
async function opened({
  says = "",
  size = { cols: 80, rows: 24 },
  names = {},
  profile = new MemoryStorage(),
  answers = true,
  ...options
} = {}) {
  const state = { ends: [], stalled: null };
  const terminal = new Emulator(
    (text) => (answers || !/^.[[P][?>\d]/.test(text)) && session.receive(Buffer.from(text)),
    size,
  );
  const line = {
    size,
    names,
    write: async (data) => void (state.stalled ? state.stalled.push(data) : terminal.write(data)),
  };
  const session = new TerminalSession(line, {
    engine: startEngine(),
    storage: profile.open(),
    address: addressOf(""),
    link: "",
    onEnd: (end) => state.ends.push(end),
    ...options,
  });
  onTestFinished(() => session.close());
  session.receive(Buffer.from(says));
  const game = await session.started;
  const resize = (cols, rows) => {
    line.size = { cols, rows };
    terminal.terminal.resize(cols, rows);
    session.resized();
  };
  const reaches = (screen) => vi.waitFor(() => expect(game.inspect().screen).toBe(screen), 20_000);
  return { terminal, session, state, resize, reaches, run: () => game.inspect().run };
}

/** How far the hero goes across in the next twenty ticks. */
async function drift({ run }) {
  await sleep(100);
  const { x, tick } = run();
  await vi.waitFor(() => expect(run().tick).toBeGreaterThan(tick + 20), 20_000);
  return Math.sign(run().x - x);
}

test("without key releases the title says so, a tap keeps the hero walking, and X stops him", async () => {
  const player = await opened();
  await player.terminal.reads("No key releases here: tap a direction to walk, X to stop. There is no sound.");
  await player.terminal.startRun();
  await player.terminal.press("a");
  expect(await drift(player)).toBe(-1);
  player.terminal.send("x");
  expect(await drift(player)).toBe(0);
  player.terminal.send("\x1b[<2;80;12M");
  expect(await drift(player)).toBe(1);
  player.terminal.send("\x1b[<2;80;12m");
  expect(await drift(player)).toBe(0);
});

test.each([
  ["kitty", KITTY, "\x1b[113::97u", "\x1b[113::97;1:3u", "\x1b[>31u", "\x1b[<u"],
  ["Windows", WINDOWS, "\x1b[81;30;113;1;0;1_", "\x1b[81;30;113;0;0;1_", "\x1b[?9001h", "\x1b[?9001l"],
])(
  "with %s's releases, AZERTY's Q walks left for as long as it is down",
  async (_, says, down, up, on, off) => {
    const player = await opened({ says });
    await player.terminal.reads("Key releases work here");
    await player.terminal.startRun();
    await player.terminal.press(down);
    expect(await drift(player)).toBe(-1);
    player.terminal.send(up);
    expect(await drift(player)).toBe(0);
    await player.session.close();
    expect([on, off].map((mode) => player.terminal.received.split(mode).length - 1)).toEqual([1, 1]);
    expect(player.terminal.isRestored).toBe(true);
  },
);

test.each([
  ["a plain E", "", "e"],
  ["a middle click", "", "\x1b[<1;60;8M\x1b[<1;60;8m"],
  ["kitty's E", KITTY, "\x1b[101u\x1b[101;1:3u"],
  ["Windows's E", WINDOWS, "\x1b[69;18;101;1;0;1_\x1b[69;18;101;0;0;1_"],
])("%s uses the special", async (_, says, press) => {
  const { terminal, run } = await opened({ says });
  await terminal.startRun();
  expect(run().specialCharge).toBe(100);
  await terminal.press(press);
  await vi.waitFor(() => expect(run().specialCharge).toBeLessThan(100), 20_000);
});

test.each([
  [{ term: "screen-256color" }, "48;5;", "48;2;5;"],
  [{ term: "screen-256color", colorTerm: "truecolor" }, "48;2;", "48;5;"],
  [{ term: "xterm-kitty", colorTerm: "256" }, "48;5;", "48;2;5;"],
])("%j gets colours as %s, in synchronized frames", async (names, used, unused) => {
  const { terminal } = await opened({ names });
  await terminal.reads("New Run");
  const [, frame] = terminal.received.split("\x1b[?2026h");
  expect(frame).toContain(used);
  expect(frame).not.toContain(unused);
  expect(frame).toContain("\x1b[?2026l");
});

test("a terminal that answers nothing is still played on", async () => {
  const { terminal } = await opened({ answers: false });
  await terminal.startRun();
  expect(terminal.received.split("\x1b[c")).toHaveLength(2);
  expect(terminal.received).not.toContain("2026h");
});

test("a small window or lost focus pauses, and a huge window is played in its middle", async () => {
  const { terminal, resize, reaches } = await opened();
  await terminal.startRun();
  resize(70, 20);
  await terminal.reads(/needs 80×24\. This window is 70×20/);
  await terminal.press("Escape");
  await sleep(200);
  await reaches("paused");
  resize(1200, 30);
  await terminal.reads("at most 999×999");
  resize(300, 90);
  await terminal.click("Resume ");
  await reaches("playing");
  terminal.send("\x1b[O");
  await reaches("paused");
});

test.each([
  [300, 20],
  [1, 1],
  [1000, 30],
])("a game that starts in a window of %i×%i waits for a better one", async (cols, rows) => {
  const { terminal, state, resize } = await opened({ size: { cols, rows } });
  resize(250, 30);
  await terminal.reads("New Run");
  expect(state.ends).toEqual([]);
});

test("a stalled terminal pauses the fight, takes no blind choice, and is owed only a few frames", async () => {
  const { terminal, state, reaches } = await opened();
  await terminal.startRun();
  await terminal.press("a");
  state.stalled = [];
  await reaches("paused");
  terminal.send("\r");
  await sleep(300);
  await reaches("paused");
  expect(state.stalled.length).toBeLessThanOrEqual(30);
  const backlog = state.stalled;
  state.stalled = null;
  for (const data of backlog) terminal.write(data);
  await terminal.reads("Paused");
});

test("closing while the terminal is stalled keeps the run to its last tick", async () => {
  const profile = new MemoryStorage();
  const first = await opened({ profile });
  await first.terminal.startRun();
  await first.terminal.press("a");
  await drift(first);
  first.state.stalled = [];
  const { tick } = first.run();
  await sleep(400);
  await first.session.close();
  const second = await opened({ profile });
  await second.terminal.click("Continue");
  await second.reaches("paused");
  expect(second.run().tick).toBeGreaterThan(tick + 5);
  expect(second.run()).toEqual(first.run());
});

test("C on the results copies a tombstone and shows its text, which opens the run if pasted or given to play", async () => {
  const { terminal } = await opened({ link: linkOf("two words") });
  await terminal.reads("Sword");
  await terminal.press("Enter", "a");
  await terminal.giveUp();
  await terminal.reads("Copy Tombstone");
  await terminal.press("c");
  await terminal.reads("Esc goes back");
  const { clipboard } = terminal;
  expect(clipboard).toContain("R.I.P.");
  for (const line of clipboard.split("\n")) expect(terminal.text).toContain(line);
  await terminal.press("Escape");
  await terminal.reads("Your Tombstone");

  await (await opened({ link: linkOf(clipboard) })).reaches("challenge");
  const friend = await opened();
  await friend.terminal.click("Enter Seed");
  await friend.terminal.reads("Type or paste");
  friend.terminal.paste(clipboard);
  await friend.terminal.press("Enter");
  await friend.reaches("challenge");
  await friend.terminal.reads(seedFromText("two words"));
});

test("Copy Link fills the clipboard and shows a code that opens the same run and ghost", async () => {
  const sender = await opened({ link: linkOf("two words") });
  await sender.terminal.reads("Sword");
  await sender.terminal.press("Enter", "a");
  await sender.terminal.giveUp();
  await sender.terminal.click("Copy Link");
  await sender.terminal.click("Copy Ghost Link");
  await sender.terminal.reads("Esc goes back");
  const { clipboard } = sender.terminal;
  expect(sender.terminal.isRestored).toBe(true);
  expect(sender.terminal.text.split("\n")).toContain(clipboard);
  expect(clipboard).toMatch(/^cryptfall#run=[\w.]+$/);
  expect(destinationOf(clipboard).challenge.spec.seed).toBe(seedFromText("two words"));
  await sender.terminal.press("Escape");
  await sender.terminal.reads("Challenge a Friend");

  const friend = await opened();
  await friend.terminal.click("Enter Seed");
  await friend.terminal.reads("Type or paste");
  friend.terminal.paste(`${clipboard}\n`);
  await friend.terminal.press("Enter");
  await friend.terminal.reads("ghost runs beside you");
});

test("Enter Seed is edited like any line, and pasted escapes stay text", async () => {
  const { terminal } = await opened();
  await terminal.click("Enter Seed");
  await terminal.reads("Type or paste");
  terminal.send("junk\x15wasdd\x7f\x1b[H\x1b[C\x1b[3~竜");
  await terminal.reads(`Seed ${seedFromText("w竜sd")}`);
  terminal.paste("\x1b]52;c;aGk=\x07");
  await terminal.reads("52;c;aGk=");
  expect(terminal.clipboard).toBe("");
});

test("a replay is saved without replacing another, and opened from the list or by its path", async () => {
  const folder = scratchFolder();
  const profile = new MemoryStorage();
  const storage = { ...profile.open(), replays: replaysOf(profile) };
  const { terminal, reaches } = await opened({ files: localFiles(folder), storage });
  await terminal.startRun();
  await terminal.giveUp();
  await terminal.click("Copy Link");
  for (const count of [1, 2]) {
    await terminal.click("Save Replay");
    await vi.waitFor(() =>
      expect(readdirSync(folder).filter((name) => name.endsWith(".cryptfall"))).toHaveLength(count),
    );
  }
  await terminal.reads("Saved as");
  await terminal.press("Escape");
  await terminal.click("Title");
  await terminal.click("Watch Replay");
  await terminal.reads("Choose a file");
  await terminal.reads("Your own last runs are in Stats.");
  await terminal.press("/no/such/file\r");
  await terminal.reads("There is no such file.");
  await terminal.press("\x15", "Enter");
  await reaches("replay");

  await terminal.press("Escape");
  await terminal.click("Watch Replay");
  await terminal.reads("Choose a file");
  writeFileSync(join(folder, "Bob's notes.txt"), "hello");
  terminal.paste(`'${folder}/Bob'\\''s notes.txt' `);
  await terminal.press("Enter");
  await terminal.reads("It is not a Cryptfall replay.");
});

test("Quit, Ctrl-C and a fault each ask the host to end", async () => {
  const { terminal, state, session } = await opened();
  await terminal.click("Quit");
  terminal.send("\x03\x1b[1089::99;5u");
  session.crash(new Error("Broken."));
  expect(state.ends).toMatchObject([
    { by: "quit", farewell: expect.stringContaining("0 gold") },
    { by: "interrupt" },
    { by: "interrupt" },
    { by: "crash", cause: "Error: Broken." },
  ]);
});

test.each([
  [" Daily ", { to: "daily" }],
  ["daily grind", { to: "seed", seed: seedFromText("daily grind") }],
  ["yhdr-a9qq", { to: "seed", seed: "YHDR-A9QQ" }],
  ["TheQuickBrownFoxJumpsOver13LazyDogsAndRunsAway", { to: "seed" }],
  ["https://example.org/#daily", { to: "daily" }],
  ...["", "run=", "#run=", "cryptfall#run=", "https://example.org/a/#run="].map((start) => [
    start + RELEASED_CODE,
    { to: "challenge", challenge: { spec: RELEASED_SPEC } },
  ]),
  [RELEASED_CODE.slice(0, 30), { to: "nowhere" }],
])("the argument %j leads to %j", (argument, destination) => {
  expect(destinationOf(linkOf(argument))).toMatchObject(destination);
});

test("links start with the site, without its query or fragment", () => {
  expect([" https://example.org/game/?a#b ", "example.org"].map(addressOf)).toEqual([
    "https://example.org/game/",
    null,
  ]);
});
