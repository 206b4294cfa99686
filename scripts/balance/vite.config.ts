import { defineConfig } from "vite";

/** Bundled, because a loader's wrappers round every function would halve the speed of the simulation. */
export default defineConfig({
  build: { ssr: "scripts/balance/main.ts", outDir: "build/balance", emptyOutDir: true, target: "node20" },
});
