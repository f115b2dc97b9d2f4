import type { Definition, ScenarioStep } from "@actiontable/schema";
import { describeDetails, describeMove } from "../describe-entry.ts";
import { count, paint, plain } from "../terminal.ts";
import type { StepReport } from "./simulation.ts";

const SHOWN_ENTRIES = 20;
const SHOWN_ROWS = 50;

function describeAction(step: ScenarioStep): string {
  if (step.event === undefined) return `wait ${count(step.wait, "minute")}`;
  if (step.event === "reply") return `reply from ${step.from}`;
  if (step.event === "result") return `${step.error === undefined ? "result" : "error"} from ${step.from}`;
  if (step.event === "move") return `move to ${step.to} by ${step.user.id}`;
  return `${("command" in step && step.command) || step.event} by ${step.user.id}`;
}

function describeStep(step: ScenarioStep): string {
  const label = [step.instance, step.child].filter(Boolean).join(": ");
  return `${describeAction(step)}${label && ` [${label}]`}${step.description ? `: ${step.description}` : ""}`;
}

export function describeReport({ step, committed, failure, parked, mismatches }: StepReport, index: number): string {
  const mark = mismatches.length > 0 ? paint("red", "✗") : step.expect ? paint("green", "✓") : paint("dim", "·");
  const lines = committed
    .slice(0, SHOWN_ENTRIES)
    .flatMap(({ entry, instance }) => [
      paint(
        entry.error ? "yellow" : "cyan",
        `${instance.parent ? `${instance.definition}: ` : ""}${entry.event === "OnExpiry" ? `timer at ${entry.at}: ` : ""}${describeMove(entry)}`,
      ),
      ...describeDetails(entry).map((detail) => paint("dim", `  ${detail}`)),
    ]);
  if (committed.length > SHOWN_ENTRIES) lines.push(`…and ${committed.length - SHOWN_ENTRIES} more`);
  const isShown = committed.some(({ entry }) => entry.error?.message === failure?.message);
  if (failure && !isShown) lines.push(paint("yellow", `${failure.code}: ${failure.message}`));
  lines.push(...parked.map((reason) => paint("yellow", `parked: ${reason}`)));
  const why = step.event === "reply" ? ": no tracked message to this recipient awaits a reply" : "";
  if (lines.length === 0) lines.push(paint("dim", `nothing happened${why}`));
  lines.push(...mismatches.map((mismatch) => paint("red", mismatch)));
  return [`${mark} ${index + 1}. ${plain(describeStep(step))}`, ...lines.map((line) => `     ${line}`)].join("\n");
}

/** Gathers the rows that ran, over all the scenarios of each table. */
export class Coverage {
  readonly #byTable = new Map<string, { definition: Definition; ran: Set<number> }>();

  add(definition: Definition, reports: readonly StepReport[]): void {
    const key = JSON.stringify([definition.name, definition.actionTable]);
    const covered = this.#byTable.get(key) ?? { definition, ran: new Set() };
    this.#byTable.set(key, covered);
    for (const { entry, instance } of reports.flatMap(({ committed }) => committed))
      for (const row of instance.definition === definition.name ? entry.rows : []) covered.ran.add(row);
  }

  describe(): string {
    const blocks = [...this.#byTable.values()].map(({ definition: { name, actionTable }, ran }) => {
      const missed = actionTable.flatMap(({ EventType, State, NewState, Caption }, index) =>
        ran.has(index + 1)
          ? []
          : `  row ${index + 1}: ${EventType} ${[State, NewState].filter(Boolean).join(" → ")}${Caption ? ` (${Caption})` : ""}`,
      );
      const summary = `${name}: ${ran.size} of ${count(actionTable.length, "row")} ran.${missed.length > 0 ? " No scenario ran:" : ""}`;
      return [summary, ...missed.slice(0, SHOWN_ROWS), ...(missed.length > SHOWN_ROWS ? ["  …"] : [])]
        .map(plain)
        .join("\n");
    });
    return blocks.join("\n");
  }
}
