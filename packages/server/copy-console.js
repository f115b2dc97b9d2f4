import { cpSync, rmSync } from "node:fs";

rmSync("dist/pages", { recursive: true, force: true });
cpSync("../../apps/console/dist", "dist/pages", { recursive: true });
