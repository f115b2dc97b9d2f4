import { readFileSync, writeSync } from "node:fs";
import ivm from "isolated-vm";
import type { RunJobs } from "../realm/main.ts";
import { type CallEnd, type ChildSettings, type Program, REPORT, REPORT_FD, SCRIPT_FILE } from "../sandbox/protocol.ts";
import { watched } from "./watch.ts";

type CallResult = [results: string, end: CallEnd];

const BUILD_MS = 20_000;
const HEAP_CHECK_CALLS = 64;
/** Data comes as text, and is then parsed, copied and written out again. */
const BYTES_PER_CHARACTER = 10;

const realms = new Map<string, { source: string; cachedData: ivm.ExternalCopy<ArrayBuffer> | undefined }>();

/** A language's realm is read and compiled only once it is needed. */
function compileRealm(isolate: ivm.Isolate, language: Program["language"]): ivm.Script {
  const known = realms.get(language);
  if (known?.cachedData) return isolate.compileScriptSync(known.source, { cachedData: known.cachedData });
  const source = `(() => {${readFileSync(new URL(`${language}.iife.js`, import.meta.url), "utf8")}\nreturn realm.start; })()`;
  const script = isolate.compileScriptSync(source, { produceCachedData: true });
  realms.set(language, { source, cachedData: (script as ivm.CachedDataResult).cachedData });
  return script;
}

/** A program in its isolate. The isolate is built on demand, and again after a script has spoilt it. */
export class ProgramIsolate {
  readonly #program: Program;
  readonly #settings: ChildSettings;
  /** A large table takes memory that is not the scripts' to pay for. */
  readonly programMb: number;
  #built: { isolate: ivm.Isolate; run: ivm.Reference<RunJobs> } | undefined;
  #progress = "";
  #calls = 0;

  constructor(program: Program, settings: ChildSettings) {
    this.#program = program;
    this.#settings = settings;
    this.programMb = Math.ceil((12 * (program.source.length + program.layout.length)) / 2 ** 20);
  }

  /** `restingMb` is what the process may hold between calls. A call may add three times the scripts' memory limit. */
  call(jobs: string, timeMs: number, restingMb: number): CallResult {
    const { memoryMb, careful } = this.#settings;
    // Nor is large data: its job gets a larger isolate, for this call alone.
    const dataMb = careful ? Math.floor((BYTES_PER_CHARACTER * jobs.length) / 2 ** 23) * 8 : 0;
    if (dataMb > 0) this.dispose();
    const ceilingMb = restingMb + 3 * (memoryMb + this.programMb) + dataMb;
    this.#progress = "";
    if (careful) writeSync(REPORT_FD, REPORT.job);
    try {
      const { isolate, run } = (this.#built ??= watched(BUILD_MS, ceilingMb, () => this.#build(dataMb)));
      const startedAt = performance.now();
      const grace = Math.max(30, timeMs / 20);
      const results = watched(timeMs + grace, ceilingMb, () => run.applySync(undefined, [jobs], { timeout: timeMs }));
      if (dataMb > 0) this.dispose();
      else if (++this.#calls % HEAP_CHECK_CALLS === 0 || performance.now() - startedAt > 5)
        this.#dropIfBloated(isolate);
      return [String(results), {}];
    } catch (error) {
      return this.#recover(String((error as Error).message));
    }
  }

  dispose(): void {
    if (this.#built?.isolate.isDisposed === false) this.#built.isolate.dispose();
    this.#built = undefined;
  }

  #build(dataMb: number): { isolate: ivm.Isolate; run: ivm.Reference<RunJobs> } {
    const isolate = new ivm.Isolate({ memoryLimit: this.#settings.memoryMb + this.programMb + dataMb });
    try {
      const context = isolate.createContextSync();
      const start = compileRealm(isolate, this.#program.language).runSync(context, { reference: true });
      const scope = context.evalSync(this.#program.source, { filename: SCRIPT_FILE, reference: true });
      const report = this.#settings.careful
        ? new ivm.Callback((progress: string) => this.#report(progress))
        : undefined;
      const parameters = [scope.derefInto(), this.#program.layout, JSON.stringify(this.#settings), report];
      const run = start.applySync(undefined, parameters, { result: { reference: true } });
      return { isolate, run: run as ivm.Reference<RunJobs> };
    } catch (error) {
      if (!isolate.isDisposed) isolate.dispose();
      throw error;
    }
  }

  #report(progress: string): void {
    this.#progress += progress;
    writeSync(REPORT_FD, progress);
  }

  /** A script can pin memory, with private fields on a built-in, say. That must not count against the next one. */
  #dropIfBloated(isolate: ivm.Isolate): void {
    const { used_heap_size, externally_allocated_size } = isolate.getHeapStatisticsSync();
    if ((used_heap_size + externally_allocated_size) / 2 ** 20 > this.#settings.memoryMb / 2 + this.programMb)
      this.dispose();
  }

  #recover(detail: string): CallResult {
    const isAlive = this.#built?.isolate.isDisposed === false;
    const fault = this.#built && !isAlive ? "memory" : /timed out/.test(detail) ? "timeout" : "crash";
    const results = isAlive ? String(this.#built?.run.applySync(undefined, [])) : "[]";
    this.dispose();
    return [results, { fault, detail, progress: this.#progress }];
  }
}
