import { defineConfig } from "vitest/config";

/** Apart from `npm test`, since it installs from the registry and takes minutes. */
export default defineConfig({
  test: { include: ["test/package/*.check.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
