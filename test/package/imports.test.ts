import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import rules from "../../.dependency-cruiser.cjs";

/** Each file imports from a folder that it may not, and is named by the rule that it breaks. */
const TRESPASSES = {
  "core/math": "core/protocol",
  "core/protocol": "core/content",
  "core/content": "core/art",
  "core/art": "core/rules",
  "core/rules": "core/formats",
  "core/formats": "worker/sim",
  "worker/kernel": "worker/sim",
  "worker/sim": "worker/scene",
  "worker/scene": "worker/sim",
  "worker/bot": "worker/sim",
  "worker/engine": "client/app",
  "client/career": "client/sound",
  "client/sound": "client/host",
  "client/host": "client/input",
  "client/input": "client/ui",
  "client/ui": "client/storage",
  "client/storage": "client/run",
  "client/run": "client/codex",
  "client/codex": "client/screens",
  "client/screens": "client/app",
  "client/app": "web/host",
  addon: "core/protocol",
  web: "bench",
  cli: "worker/sim",
};
const importing = (folder, target) => `import type { T } from "${relative(folder, target)}/leaf.ts";`;

function brokenRules(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "cryptfall-imports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), source);
  }
  const cruiser = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const args = [cruiser, ".", "--config", resolve(".dependency-cruiser.cjs"), "--output-type", "json"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  return JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${rule.name} ${from}`);
}

test("every import rule can fail, even on a type", () => {
  const trespasses = Object.entries(TRESPASSES);
  const broken = brokenRules({
    ...Object.fromEntries(trespasses.map(([, target]) => [`${target}/leaf.ts`, "export type T = 1;"])),
    ...Object.fromEntries(
      trespasses.map(([folder, target]) => [`${folder}/a.ts`, importing(folder, target)]),
    ),
    "web/boot/main.ts": `import "./hen.ts"; import "../loose.ts"; ${importing("web/boot", "worker/sim")}`,
    "web/boot/hen.ts": 'import "./egg.ts"; export type T = 1;',
    "web/boot/egg.ts": 'import type { T } from "./hen.ts";',
    "web/boot/unused.ts": 'import "./gone.ts";',
    "web/loose.ts": 'import "node:fs";',
    "cli/cryptfall.ts": importing("cli", "bench"),
  });
  for (const [folder] of trespasses)
    expect(broken).toContain(`imports-of-${folder.replace("/", "-")} ${folder}/a.ts`);
  expect(broken).toContain("no-orphan web/boot/unused.ts");
  expect(broken).not.toContain("no-orphan web/boot/egg.ts");
  expect(broken.filter((line) => line.endsWith("cli/cryptfall.ts"))).toEqual([]);
  expect(broken.filter((line) => line.startsWith("no-circle"))).toEqual([expect.stringMatching(/hen|egg/)]);
  expect(new Set(broken.map((line) => line.split(" ")[0]))).toEqual(
    new Set(rules.forbidden.map(({ name }) => name)),
  );
});

test("every folder of the source has an import rule", () => {
  const folders = ["core", "client", "worker"].flatMap((parent) =>
    readdirSync(parent, { withFileTypes: true }).flatMap((each) =>
      each.isDirectory() ? `${parent}/${each.name}` : [],
    ),
  );
  expect(Object.keys(TRESPASSES)).toEqual(expect.arrayContaining(folders));
});

test("every path that the linter's overrides name exists", () => {
  const globs = JSON.parse(readFileSync("biome.json", "utf8")).overrides.flatMap(({ includes }) => includes);
  expect(globs).toContain("worker/sim/**");
  expect(globs.filter((glob) => !existsSync(glob.replace("/**", "")))).toEqual([]);
});

test("no type name is declared twice", () => {
  const names = ["core", "client", "worker", "web", "addon", "cli", "bench", "scripts"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [
      ...readFileSync(file, "utf8").matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm),
    ])
    .map(([, name]) => name);
  expect(names).toContain("Host");
  expect(names.filter((name, nth) => names.indexOf(name) < nth)).toEqual([]);
});
