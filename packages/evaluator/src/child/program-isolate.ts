import { readFileSync, writeSync } from "node:fs";
import ivm from "isolated-vm";
import type { Realm } from "../realm/main.ts";
import {
  type CallEnd,
  type ChildSettings,
  type Home,
  type Program,
  REPORT,
  REPORT_FD,
  SCRIPT_FILE,
} from "../sandbox/protocol.ts";
import { watched } from "./watch.ts";

type CallResult = [results: string, end: CallEnd];

const BY_COPY = { arguments: { copy: true }, result: { copy: true } } as const;
const BUILD_MS = 20_000;
const HEAP_CHECK_CALLS = 64;
/** Data comes as text, and is then parsed, copied and written out again. */
const BYTES_PER_CHARACTER = 10;

// Spelt out for the tools that trace which files an application needs.
const REALM_FILES = {
  javascript: new URL("./javascript.iife.js", import.meta.url),
  vbscript: new URL("./vbscript.iife.js", import.meta.url),
};
const realms = new Map<string, { source: string; cachedData: ivm.ExternalCopy<ArrayBuffer> | undefined }>();

/** A language's realm is read and compiled only once it is needed. */
function compileRealm(isolate: ivm.Isolate, language: Program["language"]): ivm.Script {
  const known = realms.get(language);
  if (known?.cachedData) return isolate.compileScriptSync(known.source, { cachedData: known.cachedData });
  const source = `(() => {${readFileSync(REALM_FILES[language], "utf8")}\nreturn realm.start; })()`;
  const script = isolate.compileScriptSync(source, { produceCachedData: true });
  realms.set(language, { source, cachedData: (script as ivm.CachedDataResult).cachedData });
  return script;
}

/** One tenant's. */
interface Context {
  context: ivm.Context;
  install: ivm.Reference<Realm["install"]>;
  run: ivm.Reference<Realm["run"]>;
  /** How many of the tenant's programs it has. */
  installed: number;
}

interface Built {
  isolate: ivm.Isolate;
  realm: ivm.Script;
  contexts: Map<string, Context>;
}

/** The isolate of one home, with a context for each tenant. Each is built on demand, and again after a script has spoilt it. */
export class ProgramIsolate {
  readonly #home: Home;
  readonly #settings: ChildSettings;
  readonly #programs = new Map<string, Program[]>();
  #built: Built | undefined;
  #progress = "";
  #calls = 0;

  constructor(home: Home, settings: ChildSettings) {
    this.#home = home;
    this.#settings = settings;
  }

  get tenants(): number {
    return this.#programs.size;
  }

  add(programs: readonly Program[]): void {
    for (const program of programs)
      if (!this.#programs.get(program.tenant)?.push(program)) this.#programs.set(program.tenant, [program]);
  }

  /** `restingMb` is what the process may hold between calls. A call may add three times the scripts' memory limit. */
  call(tenant: string, jobs: string, timeMs: number, restingMb: number): CallResult {
    const { memoryMb, careful } = this.#settings;
    // Large data is not the scripts' to pay for: its job gets a larger isolate, for this call alone.
    const dataMb = careful ? Math.floor((BYTES_PER_CHARACTER * jobs.length) / 2 ** 24) * 16 : 0;
    if (dataMb > 0) this.dispose();
    const ceilingMb = restingMb + 3 * memoryMb + this.#home.programMb + dataMb;
    this.#progress = "";
    if (careful) writeSync(REPORT_FD, REPORT.job);
    try {
      if (this.#built?.contexts.get(tenant)?.installed !== this.#programs.get(tenant)?.length)
        watched(BUILD_MS, ceilingMb + 2 * this.#home.programMb, () => this.#install(tenant, dataMb));
      const { isolate, contexts } = this.#built as Built;
      const { run } = contexts.get(tenant) as Context;
      const startedAt = performance.now();
      const grace = Math.max(30, timeMs / 20);
      const results = watched(timeMs + grace, ceilingMb, () =>
        run.applySync(undefined, [[jobs]], { ...BY_COPY, timeout: timeMs }),
      );
      const mayBeBloated = ++this.#calls % HEAP_CHECK_CALLS === 0 || performance.now() - startedAt > 5;
      const wasBloated = dataMb === 0 && mayBeBloated && this.#isBloated(isolate);
      if (dataMb > 0 || wasBloated) this.dispose();
      return [String(results), wasBloated ? { wasBloated } : {}];
    } catch (error) {
      return this.#recover(tenant, String((error as Error).message));
    }
  }

  dispose(): void {
    if (this.#built?.isolate.isDisposed === false) this.#built.isolate.dispose();
    this.#built = undefined;
  }

  /** Compiles the programs that the tenant's context lacks. None of their scripts runs yet. */
  #install(tenant: string, dataMb: number): void {
    const built = (this.#built ??= this.#build(dataMb));
    const its = built.contexts.get(tenant) ?? this.#newContext(built);
    built.contexts.set(tenant, its);
    for (const { id, source, layout } of this.#programs.get(tenant)?.slice(its.installed) ?? []) {
      const openScope = its.context.evalSync(source, { filename: SCRIPT_FILE, reference: true });
      its.install.applySync(undefined, [id, openScope.derefInto({ release: true }), layout]);
      its.installed++;
    }
  }

  #build(dataMb: number): Built {
    const { language, programMb } = this.#home;
    const isolate = new ivm.Isolate({ memoryLimit: this.#settings.memoryMb + programMb + dataMb });
    return { isolate, realm: compileRealm(isolate, language), contexts: new Map() };
  }

  #newContext({ isolate, realm: script }: Built): Context {
    const context = isolate.createContextSync();
    const start = script.runSync(context, { reference: true });
    const report = this.#settings.careful ? new ivm.Callback((progress: string) => this.#report(progress)) : undefined;
    const realm = start.applySync(undefined, [JSON.stringify(this.#settings), report], {
      result: { reference: true },
    }) as ivm.Reference<Realm>;
    return {
      context,
      install: realm.getSync("install", { reference: true }),
      run: realm.getSync("run", { reference: true }),
      installed: 0,
    };
  }

  #report(progress: string): void {
    this.#progress += progress;
    writeSync(REPORT_FD, progress);
  }

  /** A script can pin memory, with private fields on a built-in, say. That must not count against the next one. */
  #isBloated(isolate: ivm.Isolate): boolean {
    const { used_heap_size, externally_allocated_size } = isolate.getHeapStatisticsSync();
    return (used_heap_size + externally_allocated_size) / 2 ** 20 > this.#settings.memoryMb / 2 + this.#home.programMb;
  }

  #recover(tenant: string, detail: string): CallResult {
    const isAlive = this.#built?.isolate.isDisposed === false;
    const fault = this.#built && !isAlive ? "memory" : /timed out/.test(detail) ? "timeout" : "crash";
    const run = isAlive && this.#built?.contexts.get(tenant)?.run;
    const results = run ? String(run.applySync(undefined, [[]], BY_COPY)) : "[]";
    // A script that was stopped leaves nothing behind but garbage, so its neighbours can keep their isolate.
    if (fault !== "timeout" || !this.#built || this.#settings.careful || this.#isBloated(this.#built.isolate))
      this.dispose();
    return [results, { fault, detail, progress: this.#progress }];
  }
}
