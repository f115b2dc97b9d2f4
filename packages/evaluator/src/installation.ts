import { createRequire } from "node:module";
import { ActionTableError } from "@actiontable/schema/model";

/** isolated-vm before 7.0.1 can be escaped from, and later releases need an even Node from 24 on. */
export function checkNodeVersion(version: string): void {
  const major = parseInt(version, 10);
  if (major >= 24 && major % 2 === 0) return;
  const message = `ActionTable's sandbox needs Node 24, or a later even-numbered release, and this is Node ${version}. Install Node 24.`;
  throw new ActionTableError("INVALID_SETUP", message);
}

const BUNDLED =
  "ActionTable was bundled, and its sandbox needs its own files. Leave it out of the bundle: " +
  'for esbuild, add --external:@actiontable/* (external: ["@actiontable/*"]); ' +
  'for Next.js, add serverExternalPackages: ["@actiontable/engine", "@actiontable/evaluator", "@actiontable/server"] to next.config.js.';

/** Resolves a name as the module at `moduleUrl` would. */
export function installedFile(moduleUrl: string, name: string): string {
  try {
    // Through `Reflect`, so that no bundler takes this for an import and follows it.
    const require = Reflect.apply(createRequire, undefined, [moduleUrl]);
    return Reflect.apply(require.resolve, require, [name]);
  } catch (cause) {
    throw new ActionTableError("INVALID_SETUP", BUNDLED, { cause });
  }
}

/** The file that a child process runs. */
export function childMain(): string {
  return installedFile(import.meta.url, "#child");
}

/** Never called. It shows the child's files to the tools that trace what an application needs, as Next.js does. */
export const traceChild = (): Promise<unknown> => import("./child/main.ts");
