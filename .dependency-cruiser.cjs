// The import rules of docs/architecture.md. Imports of types count too, except in the rule on cycles.

/** Files under `from` may import only files under `allowed`, packages aside. */
function only(name, from, allowed) {
  return {
    name,
    severity: "error",
    from: { path: `^(${from})` },
    to: { pathNot: `^(${[from, ...allowed].join("|")})|node_modules/`, dependencyTypesNot: ["core"] },
  };
}

const CONTRACT = "worker/contract/";
const FORMATS = "worker/formats/";
const CONTENT = "worker/content/";
const KERNEL = "worker/kernel/";
/** Where the page, the workers, the command and the tools start. */
const ENTRIES = "^(web/(main|offline)|cli/cryptfall|.+/entry|bench/.+|scripts/.+)\\.ts$";

module.exports = {
  forbidden: [
    only("contract-stands-alone", CONTRACT, []),
    only("content-knows-only-the-contract", CONTENT, [CONTRACT]),
    only("kernel-knows-no-rules", KERNEL, [CONTRACT, CONTENT]),
    only("formats-know-no-rules", FORMATS, [CONTRACT, CONTENT]),
    only("sim-knows-no-scene", "worker/sim/", [CONTRACT, CONTENT, KERNEL]),
    only("scene-knows-no-sim", "worker/scene/", [CONTRACT, CONTENT, KERNEL]),
    only("bot-sees-what-a-player-sees", "worker/bot/", [CONTRACT, CONTENT]),
    only("worker-knows-no-page", "worker/", []),
    only("page-knows-no-rules", "web/", [CONTRACT, CONTENT, FORMATS, "package\\.json$"]),
    only("progression-knows-no-screen", "web/progression/", [CONTRACT, CONTENT]),
    only("addon-knows-no-game", "web/terminal/half-block/", []),
    only("command-ships-no-tooling", "cli/(?!vite\\.config)", ["worker/", "web/", "package\\.json$"]),
    {
      name: "no-node-in-the-browser",
      severity: "error",
      from: { path: "^(web|worker)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycle-at-run-time",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "no-orphan",
      severity: "error",
      from: { path: ENTRIES },
      to: { path: "^(web|worker|cli)/.+\\.ts$", pathNot: [ENTRIES, "\\.(config|d)\\.ts$"], reachable: false },
    },
    { name: "no-missing-file", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
