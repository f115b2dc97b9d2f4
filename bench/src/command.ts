import { join } from "node:path";

export const BIN = join(import.meta.dirname, "../../packages/cli/bin/actiontable.js");
export const PRINT_PEAK =
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
