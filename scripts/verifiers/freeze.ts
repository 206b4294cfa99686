/**
 * Rebuilds the frozen verifier of each released rules version from its commit, with that commit's own compiler
 * and libraries. With `--check` it writes nothing, and fails if a committed verifier differs.
 */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

interface Release {
  readonly rules: number;
  readonly commit: string;
  /** An entry in this folder, for a commit that has no `worker/engine/headless/verifier.ts`. */
  readonly entry?: string;
}

const RELEASES: readonly Release[] = [
  { rules: 1, commit: "7b0ebbf", entry: "rules-1-entry.txt" },
  { rules: 2, commit: "174f996" },
];

const ROOT = resolve(import.meta.dirname, "../..");
const VITE_CONFIG = `export default {
  ssr: { noExternal: true },
  build: { ssr: "frozen.js", outDir: "frozen", target: "node20", minify: true },
};`;

/** One ES module with the kernel inside it. It exports `verifier`. */
function build({ commit, entry }: Release, tree: string): Buffer {
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { cwd: tree, stdio: ["ignore", 2, 2] });
  run("git", "-C", ROOT, "archive", "--output", join(tree, "source.tar"), commit);
  run("tar", "-xf", "source.tar");
  run(process.execPath, "scripts/ready.js", "kernel");
  if (entry) copyFileSync(join(import.meta.dirname, entry), join(tree, "entry.js"));
  const wasm = readFileSync(join(tree, "build/kernel.wasm"), "base64");
  writeFileSync(
    join(tree, "frozen.js"),
    `import { createVerifier } from "./${entry ? "entry.js" : "worker/engine/headless/verifier.ts"}";
    export const verifier = await createVerifier(Buffer.from("${wasm}", "base64"));`,
  );
  writeFileSync(join(tree, "frozen.config.js"), VITE_CONFIG);
  run("npx", "vite", "build", "--logLevel", "warn", "--config", "frozen.config.js");
  return readFileSync(join(tree, "frozen/frozen.js"));
}

for (const release of RELEASES) {
  const path = `cli/verifiers/rules-${release.rules}.js.gz`;
  const tree = mkdtempSync(join(tmpdir(), "cryptfall-release-"));
  try {
    const code = build(release, tree);
    if (!process.argv.includes("--check")) writeFileSync(join(ROOT, path), gzipSync(code, { level: 9 }));
    else if (!code.equals(gunzipSync(readFileSync(join(ROOT, path))))) {
      console.error(`${path} is not what commit ${release.commit} builds.`);
      process.exitCode = 1;
    }
  } finally {
    rmSync(tree, { recursive: true });
  }
}
