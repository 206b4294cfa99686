import { defineConfig } from "vite";
import { Notices } from "../scripts/bundle/notices.ts";

const notices = new Notices();

/** Bundles the command with its libraries, so the installed package depends on nothing. */
export default defineConfig({
  plugins: [notices.collect(), notices.write()],
  ssr: { noExternal: true },
  build: { ssr: "cli/cryptfall.ts", outDir: "dist/cli", emptyOutDir: true, target: "node20" },
});
