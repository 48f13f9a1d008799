import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/js/**/*.test.js"],
    setupFiles: ["web/engine/use-whole.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave a core idle, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    // The only snapshots are the records of a release, and one that is missing is a failure.
    update: "none",
    reporters: "dot",
  },
});
