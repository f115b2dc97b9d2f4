import type { Definition, Plugins } from "@actiontable/engine";
import { PluginRegistry } from "@actiontable/evaluator/compile";
import { checkDefinition, namesGivenTo, PROG_ID, type ScenarioStep, Scripts } from "@actiontable/schema";

function calledBy(input: Definition): string[] {
  const { definition, table } = checkDefinition(input);
  return definition && table ? namesGivenTo("call", table, new Scripts(definition)).map(([name]) => name) : [];
}

/** A call waits for a step to give its result, if any step does that for its ProgID, or if it has no plugin. */
export function withStandIns(
  given: Plugins,
  definitions: readonly Definition[],
  steps: readonly ScenarioStep[],
): Plugins {
  const plugins = { ...given };
  const answered = steps.flatMap((step) => (step.event === "result" ? step.from : []));
  for (const name of new Set([...definitions.flatMap(calledBy), ...answered].filter((each) => PROG_ID.test(each)))) {
    const { progId = name, plugin } = new PluginRegistry(plugins).resolve(name) ?? {};
    if (!plugin?.run || answered.includes(name))
      plugins[progId] = Object.assign(Object.create(plugin ?? null), { run() {}, concurrency: 0 });
  }
  return plugins;
}
