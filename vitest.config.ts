import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: ["test/global-setup.fixture.ts"],
    setupFiles: ["test/seed.fixture.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
