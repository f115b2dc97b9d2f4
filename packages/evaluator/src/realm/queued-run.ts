import { sameValue, type WdoValue } from "@actiontable/wdo/values";
import type { Job, JobResult } from "../sandbox/protocol.ts";
import { startOf } from "../transition/foresight.ts";
import type { Data } from "../transition/types.ts";
import { JobRun, type Setting } from "./job-run.ts";

/** Runs the events that are queued on one instance, each on what the host will probably make of the one before it. */
export function runQueued(setting: Setting, { program, input: first, queued = [] }: Job, startedAt: number): JobResult {
  const results: NonNullable<JobResult["queued"]> = [];
  let { state, data: stored, access } = first;
  let ms = 0;
  for (const { input: fixed, seed, sent } of queued) {
    const data = { ...stored };
    let previous: Data | undefined;
    for (const [name, given] of Object.entries(sent ?? {})) {
      const value = (Array.isArray(given) ? given : { ...stored[name], ...given }) as WdoValue;
      if (sameValue(value, stored[name])) continue;
      data[name] = value;
      (previous ??= {})[name] = stored[name] ?? {};
    }
    const input = { ...fixed, state, data, previous, access };
    const run = new JobRun(setting, { program, input, seed }, startedAt + ms);
    const result = run.run();
    results.push([startOf(input), result]);
    ms += result.ms;
    const { failure, row, stays } = run.walk;
    if (!run.hasEnded || ms > setting.settings.sliceMs) break;
    if (failure) continue;
    [state, stored, access] = [
      stays ? state : (row?.newState ?? null),
      { ...data, ...result.effects.data },
      result.effects.access ?? access,
    ];
  }
  return { answers: [], effects: {}, ms, queued: results };
}
