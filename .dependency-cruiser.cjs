// The import rules of docs/architecture.md. Imports of types count too.

/** Where the page, the workers, the command and the tools start. Only these may import the benchmark. */
const ENTRY_FILES = ["web/boot/main\\.ts$", "cli/cryptfall\\.ts$"];
/** What every source file must be reachable from. */
const ROOTS = `^(${[
  ...ENTRY_FILES,
  "web/boot/offline\\.ts$",
  "web/service-worker/sw\\.ts$",
  ".+/entry\\.ts$",
  "(bench|scripts)/",
].join("|")})`;

/** Files under `from` may import only each other and files under `allowed`, packages aside. */
function only(from, allowed, except = []) {
  return {
    name: `imports-of-${from.replace(/\/$/, "").replace("/", "-")}`,
    severity: "error",
    from: { path: `^${from}`, ...(except.length > 0 && { pathNot: `^(${except.join("|")})` }) },
    to: { pathNot: `^(${[from, ...allowed].join("|")})|node_modules/`, dependencyTypesNot: ["core"] },
  };
}

/** Each of these folders may import those before it. */
function layers(parent, folders, allowed) {
  const paths = folders.map((folder) => `${parent}/${folder}/`);
  return paths.map((path, nth) => only(path, [...paths.slice(0, nth), ...allowed]));
}

const MANIFEST = "package\\.json$";

module.exports = {
  forbidden: [
    ...layers("core", ["math", "protocol", "content", "art", "rules", "formats"], []),
    only("worker/kernel/", ["core/"]),
    only("worker/sim/", ["core/", "worker/kernel/"]),
    only("worker/scene/", ["core/", "worker/kernel/"]),
    only("worker/bot/", ["core/"]),
    only("worker/engine/", ["core/", "worker/"]),
    ...layers(
      "client",
      ["career", "sound", "host", "input", "ui", "storage", "run", "codex", "screens", "app"],
      ["core/", MANIFEST],
    ),
    only("addon/", []),
    only("web/", ["core/", "client/", "addon/"], ENTRY_FILES),
    only("cli/", ["core/", "client/", "worker/engine/"], [...ENTRY_FILES, "cli/vite\\.config"]),
    {
      name: "entry-ships-no-tooling",
      severity: "error",
      from: { path: `^(${ENTRY_FILES.join("|")})` },
      to: { path: "^(worker|scripts|test)/" },
    },
    {
      name: "no-loose-file",
      severity: "error",
      from: {},
      to: { path: "^(core|client|worker|web)/[^/]+\\.ts$" },
    },
    {
      name: "no-node-outside-its-hosts",
      severity: "error",
      from: { path: "^(core|client|worker|web|addon)/" },
      to: { dependencyTypes: ["core"] },
    },
    { name: "no-circle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "no-orphan",
      severity: "error",
      from: { path: ROOTS },
      to: {
        path: "^(core|client|worker|web|addon|cli)/.+\\.ts$",
        pathNot: [ROOTS, "\\.(config|d)\\.ts$"],
        reachable: false,
      },
    },
    { name: "no-missing-file", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
