import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { cryptfall } from "./built.ts";

const HOSTILE = "a\x1b[2J\x9b\x7f\u202eb";
const ESCAPED = String.raw`a\u001b[2J\u009b\u007f\u202eb`;
const COMMANDS = cryptfall.listed();

test("the overview lists the commands, and --version the package's version", () => {
  expect(COMMANDS).toEqual(expect.arrayContaining(["serve", "simulate", "content"]));
  expect(cryptfall.run("--version").stdout).toBe(`${manifest.version}\n`);
});

test.each(COMMANDS)("%s has help, by either name", (name) => {
  const { status, stdout, stderr } = cryptfall.run(name, "--help");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain(`Usage: cryptfall ${name}`);
  expect(cryptfall.run("help", name).stdout).toBe(stdout);
});

test.each([
  ...COMMANDS.map((name) => [[name, "--nonsense"], "--nonsense"]),
  [["dance"], '"dance"'],
  [["help", "dance"], '"dance"'],
  [[""], 'no command ""'],
  [[HOSTILE], ESCAPED],
  [["content", HOSTILE], ESCAPED],
  [["simulate", "--weapon", HOSTILE], ESCAPED],
  [
    ["simulate", "--skill", "novice", "--tier", "10", "--record", `package.json/${HOSTILE}`],
    "not a directory",
  ],
  [["verify", `package.json/${HOSTILE}`], `${ESCAPED}": not a directory`],
  [["verify", "x".repeat(300)], "name too long"],
  [["--port"], "--port"],
  [["--port", "65536"], "0 to 65535"],
  [["serve", "--port", "http"], '"http"'],
  [["content", "boons"], "boons"],
  [["content", "--json=yes"], "--json"],
  [["simulate", "--runs", "0"], "--runs"],
  [["simulate", "--runs", "-3"], "--runs"],
  [["simulate", "--runs", "1.5"], '"1.5"'],
  [["simulate", "--weapon", "spoon"], "sword"],
  [["simulate", "--hero", "jester"], "knight, bulwark"],
  [["simulate", "--pact", HOSTILE], ESCAPED],
  [["simulate", "--pact", "drought:3"], "from 1 to 2"],
  [["simulate", "--pact", "lights-out:"], "only level 1"],
  [["simulate", "--skill", "god"], "novice, average, expert"],
  [["simulate", "--upgrades", "some"], "none, all"],
  [["simulate", "--boon", "two\nlines\x1b[2J"], "--boon"],
  [["simulate", "--two\nlines\x1b[2J"], "--two"],
  [["simulate", "--boon", "lucky", "--boon", "lucky"], "does not stack"],
])("%j exits 2 with one plain line that says %s", (args, cause) => {
  const { status, stdout, stderr } = cryptfall.run(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^cryptfall: [^\p{Cc}\p{Cf}]+\n$/u);
  expect(stderr).toContain(cause);
});

test.each([
  ...COMMANDS.map((name) => [[name, "--nonsense"], 2, { error: expect.stringContaining("--nonsense") }]),
  [["dance"], 2, { error: expect.stringContaining("no command") }],
  [["verify", HOSTILE], 2, { verified: false, fault: expect.stringContaining("no such file") }],
  [["verify", "package.json"], 1, { verified: false, fault: "It is not a Cryptfall replay." }],
  [["--version"], 0, { version: manifest.version }],
  [["help", "verify"], 0, { help: expect.stringContaining("Usage: cryptfall verify") }],
])("%j with --json exits %i and prints JSON", (args, code, json) => {
  const { status, stdout } = cryptfall.run(...args, "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([code, json]);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test.each([
  [["content", "--json"], 0],
  [["bench", "--scene", "still", "--frames", "1"], 0],
  [["verify", "package.json", "--json"], 1],
  [["dance", "--json"], 2],
])("%j exits %i though nothing reads its output", async (args, code) => {
  const child = spawn(process.execPath, ["dist/cli/cryptfall.js", ...args]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([code, null]);
});

test.runIf(existsSync("/dev/full"))("output that cannot be written is a failure, and says why", () => {
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const run = spawnSync(process.execPath, ["dist/cli/cryptfall.js", "content"], { stdio, encoding: "utf8" });
  closeSync(stdio[1]);
  expect([run.status, run.stderr]).toEqual([
    1,
    "cryptfall: cannot write the output: no space left on device\n",
  ]);
});
