import { defineConfig } from "vitest/config";

import { testFiles } from "./scripts/chosen.js";

export default defineConfig({
  test: {
    dir: "..",
    include: testFiles("web/test", "test"),
    globalSetup: "test/setup.ts",
    testTimeout: 120_000,
    isolate: false,
    reporters: "dot",
  },
});
