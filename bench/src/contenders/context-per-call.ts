import ivm from "isolated-vm";

/** The usual way to keep evaluations apart: one isolate, a script compiled once, and a new context for each call. */
export function contextPerCall(expression: string): (values: object) => boolean {
  const isolate = new ivm.Isolate({ memoryLimit: 64 });
  const script = isolate.compileScriptSync(`with (JSON.parse(input)) (${expression})`);
  return (values) => {
    const context = isolate.createContextSync();
    context.global.setSync("input", JSON.stringify(values));
    const result = script.runSync(context, { timeout: 1000 });
    context.release();
    return result;
  };
}
