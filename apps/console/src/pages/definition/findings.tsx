import { type Definition, describePlace, type Diagnostic } from "@actiontable/schema";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { call, FOR_GOOD } from "../../api.ts";
import { count } from "../../parts/values.tsx";
import { useSettled } from "../../settled.ts";
import type { View } from "./views.ts";

const LISTED_FINDINGS = 50;
const NONE: Diagnostic[] = [];

export interface Findings {
  /** The draft as of the last pause in typing. */
  settled: Definition;
  diagnostics: readonly Diagnostic[];
  isCurrent: boolean;
  error: Error | null;
}

export function useFindings(draft: Definition): Findings {
  const settled = useSettled(draft);
  const { data, error, isPlaceholderData } = useQuery<{ diagnostics: Diagnostic[] }>({
    queryKey: ["check", settled],
    queryFn: ({ signal }) => call("/definitions/check", { body: settled, signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    ...FOR_GOOD,
  });
  const isCurrent = settled === draft && data !== undefined && !isPlaceholderData;
  return { settled, diagnostics: data?.diagnostics ?? NONE, isCurrent, error };
}

export function viewOf({ row, inCommonScript, code }: Diagnostic): View {
  if (inCommonScript) return "script";
  return row === null && /^(INVALID_DEFINITION|UNDECLARED_ROLE|UNUSED_COMMAND)$/.test(code) ? "settings" : "table";
}

export function Finding({ diagnostic, id }: { diagnostic: Diagnostic; id?: string }): ReactNode {
  return (
    <p id={id} className={`finding ${diagnostic.severity}`}>
      <strong>{describePlace(diagnostic)}</strong> {diagnostic.message} <code>{diagnostic.code}</code>
    </p>
  );
}

interface FindingsBarProps {
  diagnostics: readonly Diagnostic[];
  isCurrent: boolean;
  onGo(diagnostic: Diagnostic): void;
}

/** It stays in view, with the worst finding spelt out, whichever part of the definition is being edited. */
export function FindingsBar({ diagnostics, isCurrent, onGo }: FindingsBarProps): ReactNode {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const [first, ...rest] = [...errors, ...diagnostics.filter(({ severity }) => severity !== "error")];
  const verdict = first
    ? `${count(errors.length, "error")}, ${count(diagnostics.length - errors.length, "warning")}`
    : "No findings";
  const tone = errors.length > 0 ? "danger" : first ? "warning" : "success";
  const line = (diagnostic: Diagnostic, key?: number): ReactNode => (
    <button
      key={key}
      className={`finding-link ${diagnostic.severity}`}
      title="Go to the finding"
      onClick={() => onGo(diagnostic)}
    >
      <strong>{describePlace(diagnostic)}</strong> {diagnostic.message}
    </button>
  );
  return (
    <section className="findings-bar" aria-label="Findings">
      <span role="status" className={`badge ${isCurrent ? tone : ""}`}>
        {isCurrent ? verdict : "Checking…"}
      </span>
      {first && line(first)}
      {rest.length > 0 && (
        <details>
          <summary>{rest.length} more</summary>
          <div>{rest.slice(0, LISTED_FINDINGS).map(line)}</div>
        </details>
      )}
    </section>
  );
}
