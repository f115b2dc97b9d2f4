import { descendantsOf } from "../children.ts";
import { withFindings } from "../findings.ts";
import { loadHostModule } from "../inputs.ts";
import { readScenario } from "../simulation/read-scenario.ts";
import { Coverage, describeReport } from "../simulation/report.ts";
import { runScenario, type StepResult } from "../simulation/simulation.ts";
import { count, paint, plain, printJson } from "../terminal.ts";

export interface SimulateOptions {
  json?: boolean;
  plugins?: string;
}

export async function simulate(paths: string[], options: SimulateOptions): Promise<boolean> {
  const { plugins } = await loadHostModule(options.plugins);
  const coverage = new Coverage();
  const results = new Map<string, StepResult[]>();
  let [steps, failed] = [0, 0];
  for (const path of paths) {
    const { file, scenario, source } = await readScenario(path);
    const inline = scenario.children ?? [];
    const beside = (await descendantsOf(source)).map(({ definition }) => definition);
    const children = [...beside.filter(({ name }) => !inline.some((child) => child.name === name)), ...inline];
    const reports = await withFindings(source, () => runScenario(source.definition, scenario, plugins, children));
    for (const definition of [source.definition, ...children]) coverage.add(definition, reports);
    results.set(
      file,
      reports.map(({ result }) => result),
    );
    steps += reports.length;
    failed += reports.filter(({ mismatches }) => mismatches.length > 0).length;
    if (!options.json) console.log(`${paint("bold", file)}\n${reports.map(describeReport).join("\n")}\n`);
    for (const [index, { mismatches }] of options.json ? reports.entries() : []) {
      for (const mismatch of mismatches) console.error(plain(`${file}: step ${index + 1}: ${mismatch}`));
    }
  }
  if (options.json) printJson(paths.length === 1 ? [...results.values()][0] : Object.fromEntries(results));
  else {
    const verdict =
      failed > 0
        ? paint("red", `${failed} of ${count(steps, "step")} did not go as expected.`)
        : paint("green", `${count(steps, "step")}, all as expected.`);
    console.log(`${coverage.describe()}\n${verdict}`);
  }
  return failed === 0;
}
