import { type Definition, type Diagnostic, parseJson } from "@actiontable/schema";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ApiError, call } from "../../api.ts";
import { useSettled } from "../../settled.ts";

const RECHECK_MS = 2000;

export interface Draft {
  definition: Definition;
  /** As they are being typed. While they have an `error`, the definition keeps the last ones that could be read. */
  declarations?: { text: string; error?: Error };
}

export function declarationsText({ definition, declarations }: Draft): string {
  const { name: _name, actionTable: _table, commonScript: _script, ...declared } = definition;
  return declarations?.text ?? JSON.stringify(declared, null, 2);
}

export function withDeclarations({ definition }: Draft, text: string): Draft {
  const { name, actionTable, commonScript } = definition;
  try {
    const declared = parseJson(text, "INVALID_DEFINITION");
    if (!/^\s*\{/.test(text)) throw new Error('Write an object, like { "commands": { "approve": {} } }.');
    return { definition: { ...(declared as object), name, actionTable, commonScript }, declarations: { text } };
  } catch (error) {
    return { definition, declarations: { text, error: error as Error } };
  }
}

export interface Findings {
  /** The draft as of the last pause in typing. */
  settled: Definition;
  diagnostics: Diagnostic[];
  isCurrent: boolean;
  error: Error | null;
}

export function useFindings(draft: Definition, enabled: boolean): Findings {
  const settled = useSettled(draft);
  const { data, error, isPlaceholderData } = useQuery<{ diagnostics: Diagnostic[] }, ApiError>({
    queryKey: ["check", settled],
    queryFn: () => call("/definitions/check", { body: settled }),
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 0,
    refetchInterval: ({ state }) => (state.error?.isPassing ? RECHECK_MS : false),
    enabled,
  });
  return {
    settled,
    diagnostics: data?.diagnostics ?? [],
    isCurrent: settled === draft && data !== undefined && !isPlaceholderData,
    error,
  };
}
