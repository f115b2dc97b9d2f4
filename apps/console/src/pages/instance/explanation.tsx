import type { ExplainRequest, Explanation } from "@actiontable/engine";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { call } from "../../api.ts";
import { Loaded } from "../../parts/status.tsx";

export type Asking = Pick<ExplainRequest, "event" | "command" | "data">;

const VERDICTS = {
  taken: ["success", "True"],
  false: ["", "False"],
  denied: ["danger", "Denied"],
  failed: ["danger", "Failed"],
  "not-tried": ["", "Not tried"],
} as const;

export function useExplanation(id: string, asking: Asking, enabled: boolean = true): UseQueryResult<Explanation> {
  return useQuery({
    queryKey: ["explain", id, asking],
    queryFn: () => call<Explanation>(`/instances/${id}/explain`, { body: asking }),
    placeholderData: keepPreviousData,
    enabled,
  });
}

export function WhyNot({
  explanation,
  reasonsFor,
}: {
  explanation: UseQueryResult<Explanation>;
  reasonsFor(explanation: Explanation): string[];
}): ReactNode {
  return (
    <Loaded query={explanation}>
      {({ error, rows, ...rest }) => (
        <>
          <p className={`notice ${error ? "warning" : ""}`} role="status">
            {reasonsFor({ error, rows, ...rest }).join("\n") ||
              "It would go through. Nothing is done until you send it."}
          </p>
          <details>
            <summary>Technical details</summary>
            {error && (
              <p>
                <code>{error.code}</code> {error.message}
              </p>
            )}
            <ul className="tried">
              {rows.map(({ row, caption, event, condition, verdict, reason }) => (
                <li key={row}>
                  <span className={`badge ${VERDICTS[verdict][0]}`}>{VERDICTS[verdict][1]}</span>
                  <span className="grow">
                    <strong>
                      Row {row}: {caption || event}
                    </strong>
                    <code>{condition}</code>
                    <small>{reason}</small>
                  </span>
                </li>
              ))}
            </ul>
          </details>
        </>
      )}
    </Loaded>
  );
}
