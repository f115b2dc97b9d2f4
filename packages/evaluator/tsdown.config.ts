import { defineConfig } from "tsdown";

// An isolate cannot import, so the code that runs in it is bundled into one script for each language.
const ENTRIES = [{ javascript: "src/realm/main.ts" }, { vbscript: "src/realm/vbscript/main.ts" }];

export default defineConfig(
  ENTRIES.map((entry) => ({
    entry,
    outDir: "dist/child",
    format: "iife",
    globalName: "realm",
    platform: "neutral",
    deps: { alwaysBundle: () => true, onlyBundle: false },
    outputOptions: { strict: true },
    clean: false,
    dts: false,
    logLevel: "warn",
  })),
);
