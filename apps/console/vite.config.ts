import { defineConfig } from "vite";

// Relative paths and one flat folder, so that the server can be mounted anywhere.
export default defineConfig({
  base: "./",
  build: {
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    assetsDir: "",
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
  },
});
