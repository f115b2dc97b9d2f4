import { defineConfig } from "tsdown";

// An isolate cannot import, so the code that runs in it is bundled into one script.
export default defineConfig({
  entry: { realm: "src/realm/main.ts" },
  outDir: "dist/child",
  format: "iife",
  globalName: "realm",
  platform: "neutral",
  deps: { alwaysBundle: () => true, onlyBundle: false },
  outputOptions: { strict: true },
  clean: false,
  dts: false,
  logLevel: "warn",
});
