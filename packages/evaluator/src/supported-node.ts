import { ActionTableError } from "@actiontable/schema/model";

/** isolated-vm before 7.0.1 can be escaped from, and later releases need an even Node from 24 on. */
export function checkNodeVersion(version: string): void {
  const major = parseInt(version, 10);
  if (major >= 24 && major % 2 === 0) return;
  const message = `ActionTable's sandbox needs Node 24, or a later even-numbered release, and this is Node ${version}. Install Node 24.`;
  throw new ActionTableError("INVALID_SETUP", message);
}
