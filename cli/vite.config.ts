import { defineConfig } from "vite";

/** Bundles the command with its libraries, so the installed package depends on nothing. */
export default defineConfig({
  ssr: { noExternal: true },
  build: { ssr: "cli/cryptfall.ts", outDir: "dist/cli", emptyOutDir: true, target: "node20" },
});
