import { Table } from "@actiontable/schema/model";
import { WdoError } from "@actiontable/wdo/values";
import { DevalueError } from "devalue";
import type { ChildSettings, Job, Layout } from "../sandbox/protocol.ts";
import { wdoTypesOf } from "../transition/wdo-types.ts";
import { installGlobals, realNow } from "./globals.ts";
import { harden } from "./harden.ts";
import { JobRun, type Setting } from "./job-run.ts";
import { ScriptSession } from "./script-session.ts";

/** Runs a `Job[]` until its slice of time is used, and gives a `JobResult[]`. Without jobs: what the last call finished. */
export type RunJobs = (jobs?: string) => string;

/** Sets up the isolate for one definition. No script of the definition's runs yet. */
export function start(
  openScope: Setting["openScope"],
  layoutJson: string,
  settingsJson: string,
  report?: Setting["report"],
): RunJobs {
  const { rules, wdos, bindings } = JSON.parse(layoutJson) as Layout;
  const settings = JSON.parse(settingsJson) as ChildSettings;
  const setting: Setting = { table: new Table(rules), wdos: wdoTypesOf(wdos), bindings, openScope, settings, report };
  installGlobals();
  // A script can get hold of these classes through the session or through an error.
  harden([ScriptSession, WdoError, DevalueError, openScope]);

  let results: string[] = [];
  return (jobs) => {
    const startedAt = realNow();
    let now = startedAt;
    for (const job of jobs === undefined ? [] : (JSON.parse(jobs) as Job[])) {
      const result = new JobRun(setting, job, now).run();
      results.push(JSON.stringify(result));
      now += result.ms;
      if (now - startedAt > settings.sliceMs) break;
    }
    const finished = `[${results.join()}]`;
    results = [];
    return finished;
  };
}
