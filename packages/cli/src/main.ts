import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import { paint, plain, printJson } from "./terminal.ts";

const FAILURE = 1;
const WRONG_USAGE = 2;

/** An error with a code, or with findings, is the user's to mend. Any other is a bug, and keeps its stack trace. */
function report(error: Error & { code?: unknown; diagnostics?: unknown }, asJson: boolean): void {
  const { code, message, diagnostics } = error;
  if (code === undefined && diagnostics === undefined) throw error;
  if (asJson) printJson({ ok: false, error: { code: code ?? "INVALID_DEFINITION", message }, diagnostics });
  const lines = message.replace(`${code}: `, "").split("\n").map(plain).join("\n");
  console.error(code === undefined ? message : `${paint(["bold", "red"], `error ${code}`, process.stderr)}: ${lines}`);
}

export async function main(argv: readonly string[]): Promise<void> {
  // `actiontable convert … | head` is no error.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? process.exitCode : FAILURE),
  );
  const program = createProgram(async (work) => {
    process.exitCode = (await work) ? 0 : FAILURE;
  });
  try {
    await program.parseAsync(argv);
  } catch (error) {
    process.exitCode = error instanceof CommanderError ? error.exitCode && WRONG_USAGE : FAILURE;
    if (!(error instanceof CommanderError)) report(error as Error, argv.includes("--json"));
  }
  // A plugins module may have opened connections, which would keep the process alive.
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}
