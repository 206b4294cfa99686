// Brings a checkout up to a step (install, kernel or game), redoing only what its inputs have outdated.
// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

/** @typedef {{ name: string, inputs: string[], outputs: string[], stamp: string, make: () => void }} Step */

/** @type {Step[]} */
const STEPS = [
  {
    name: "install",
    inputs: ["package-lock.json"],
    outputs: ["node_modules/vite", "node_modules/assemblyscript"],
    stamp: "node_modules/.stamp",
    make: () => run("npm ci --include=dev --ignore-scripts --no-audit --no-fund"),
  },
  {
    name: "kernel",
    inputs: ["package-lock.json", "asconfig.json", "assembly"],
    outputs: ["build/kernel.wasm"],
    stamp: "build/.stamp",
    make: () => run("npx asc"),
  },
  {
    name: "game",
    inputs: [
      "package.json",
      "package-lock.json",
      "vite.config.ts",
      "build/kernel.wasm",
      "worker",
      "web",
      "cli",
    ],
    outputs: ["dist/web/index.html", "dist/cli/cryptfall.js", "dist/cli/kernel.wasm"],
    stamp: "dist/.stamp",
    make() {
      run("npx vite build --logLevel warn");
      run("npx vite build --logLevel warn --config cli/vite.config.ts");
      copyFileSync("build/kernel.wasm", "dist/cli/kernel.wasm");
    },
  },
];

/** @param {string} command */
function run(command) {
  // Standard output belongs to the command that follows, which may be printing JSON.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`cryptfall: "${command}" failed.`);
  process.exit(1);
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Contents rather than times, which a branch switch or a copy would falsify. @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

const last = STEPS.findIndex((step) => step.name === process.argv[2]);
if (last < 0) {
  console.error(`Usage: node scripts/ready.js ${STEPS.map((step) => step.name).join("|")}`);
  process.exit(2);
}
process.chdir(join(import.meta.dirname, ".."));
for (const step of STEPS.slice(0, last + 1)) {
  const wanted = fingerprint(step.inputs);
  const present = [step.stamp, ...step.outputs].every((path) => existsSync(path));
  if (present && readFileSync(step.stamp, "utf8") === wanted) continue;
  console.error(`cryptfall: ${step.name === "install" ? "installing" : `building the ${step.name}`}…`);
  rmSync(step.stamp, { force: true });
  step.make();
  writeFileSync(step.stamp, wanted);
}
