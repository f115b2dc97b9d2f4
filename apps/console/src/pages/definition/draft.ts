import type { Definition, Diagnostic } from "@actiontable/schema";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { call } from "../../api.ts";

const TYPING_PAUSE_MS = 250;

/** Edits by the definition that they were made to. They outlast a visit to another page. */
const drafts = new Map<Definition, Definition>();
addEventListener("beforeunload", (event) => drafts.size > 0 && event.preventDefault());

/** Setting undefined discards the edits. */
export function useDraft(original: Definition): [Definition, (draft: Definition | undefined) => void] {
  const [draft, setDraft] = useState(drafts.get(original) ?? original);
  return [
    draft,
    (next) => {
      if (next) drafts.set(original, next);
      else drafts.delete(original);
      setDraft(next ?? original);
    },
  ];
}

export interface Findings {
  /** The draft as of the last pause in typing. */
  settled: Definition;
  diagnostics: Diagnostic[];
  isCurrent: boolean;
  error: Error | null;
}

export function useFindings(draft: Definition, enabled: boolean): Findings {
  const [settled, setSettled] = useState(draft);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["check", settled],
    queryFn: () => call<{ diagnostics: Diagnostic[] }>("/definitions/check", { body: settled }),
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 0,
    refetchInterval: false,
    enabled,
  });
  return {
    settled,
    diagnostics: data?.diagnostics ?? [],
    isCurrent: settled === draft && data !== undefined && !isPlaceholderData,
    error,
  };
}
