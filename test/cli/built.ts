import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Runs a `cryptfall` program as a user does. */
export function commandAt(program: string[], cwd = ".") {
  const [file, ...first] = program;
  const run = (...args: string[]) =>
    spawnSync(file, [...first, ...args], { cwd, encoding: "utf8", timeout: 600_000, maxBuffer: 2 ** 26 });
  return {
    run,
    json(...args: string[]) {
      const { status, stdout, stderr } = run(...args, "--json");
      if (status !== 0) throw new Error(`cryptfall ${args.join(" ")} exited ${status}: ${stderr}`);
      return JSON.parse(stdout);
    },
    /** The commands that `--help` lists. */
    listed: () => [...run("--help").stdout.matchAll(/^ {2}(\S+) /gm)].map(([, name]) => name),
    /** Serves until the test ends, and gives the address that was printed. */
    async serve(...args: string[]) {
      const child = spawn(file, [...first, ...args], { cwd, stdio: ["ignore", "pipe", "inherit"] });
      onTestFinished(() => void child.kill());
      const [printed] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
      return new URL(/http:[^\s"]+/.exec(String(printed))[0]);
    },
  };
}

export const cryptfall = commandAt([process.execPath, "dist/cli/cryptfall.js"]);
