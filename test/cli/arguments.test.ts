import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { cryptfall } from "./built.ts";

const COMMANDS = cryptfall.listed();

test("the overview lists the commands, and --version the package's version", () => {
  expect(COMMANDS).toEqual(expect.arrayContaining(["serve", "simulate", "content"]));
  expect(cryptfall.run("--version").stdout).toBe(`${manifest.version}\n`);
});

test.each(COMMANDS)("%s has --help", (name) => {
  const { status, stdout, stderr } = cryptfall.run(name, "--help");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain(`Usage: cryptfall ${name}`);
});

test.each([
  ...COMMANDS.map((name) => [[name, "--nonsense"], "--nonsense"]),
  [["dance"], '"dance"'],
  [["--port"], "--port"],
  [["--port", "65536"], "0 to 65535"],
  [["serve", "--port", "http"], '"http"'],
  [["content", "boons"], "boons"],
  [["content", "--json=yes"], "--json"],
  [["simulate", "--runs", "0"], "--runs"],
  [["simulate", "--runs", "-3"], "--runs"],
  [["simulate", "--runs", "1.5"], '"1.5"'],
  [["simulate", "--weapon", "spoon"], "sword"],
  [["simulate", "--skill", "god"], "novice, average, expert"],
  [["simulate", "--upgrades", "some"], "none, all"],
  [["simulate", "--boon", "two\nlines\x1b[2J"], "--boon"],
  [["simulate", "--two\nlines\x1b[2J"], "--two"],
  [["simulate", "--boon", "lucky", "--boon", "lucky"], "does not stack"],
])("%j exits 2 with one plain line that says %s", (args, cause) => {
  const { status, stdout, stderr } = cryptfall.run(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^cryptfall: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
});
