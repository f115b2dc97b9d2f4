import { Table } from "@actiontable/schema/model";
import { WdoError } from "@actiontable/wdo/values";
import { DevalueError } from "devalue";
import type { ChildSettings, Job, Layout } from "../sandbox/protocol.ts";
import { wdoTypesOf } from "../transition/wdo-types.ts";
import { installGlobals, realNow } from "./globals.ts";
import { harden } from "./harden.ts";
import { JobRun, type Setting } from "./job-run.ts";
import { runQueued } from "./queued-run.ts";
import { ScriptSession } from "./script-session.ts";

/** What the child process can ask of an isolate. */
export interface Realm {
  install(id: number, openScope: Setting["openScope"], layoutJson: string): void;
  /**
   * Runs a `Job[]` until its slice of time is used, and gives a `JobResult[]`. Without jobs: what the last call finished.
   * The JSON travels in an array: isolated-vm keeps a bare string outside the heap, where 64 MB pile up before any is freed.
   */
  run(jobs: [json?: string]): [json: string];
}

/** Puts a language's own objects between a program and what the session gives it. */
export type Adapter = (openScope: Setting["openScope"], layout: Layout) => Setting["openScope"];

/** Sets the isolate up. Its programs are kept apart as its transitions are: whatever two of them can reach is frozen. */
export function start(settingsJson: string, report?: Setting["report"], adapt?: Adapter): Realm {
  const settings = JSON.parse(settingsJson) as ChildSettings;
  const programs = new Map<number, Setting>();
  installGlobals();
  // A script can get hold of these classes through the session or through an error.
  harden([ScriptSession, WdoError, DevalueError]);

  let results: string[] = [];
  return {
    install(id, compiled, layoutJson) {
      const layout = JSON.parse(layoutJson) as Layout;
      const { rows, wdos, commands, bindings } = layout;
      const openScope = adapt?.(compiled, layout) ?? compiled;
      programs.set(id, {
        table: new Table(rows),
        wdos: wdoTypesOf(wdos),
        commands,
        bindings,
        openScope,
        settings,
        report,
      });
    },
    run([jobs]) {
      const startedAt = realNow();
      let now = startedAt;
      for (const job of jobs === undefined ? [] : (JSON.parse(jobs) as Job[])) {
        const setting = programs.get(job.program) as Setting;
        const result = job.queued ? runQueued(setting, job, now) : new JobRun(setting, job, now).run();
        results.push(JSON.stringify(result));
        now += result.ms;
        if (now - startedAt > settings.sliceMs) break;
      }
      const finished = `[${results.join()}]`;
      results = [];
      return [finished];
    },
  };
}
