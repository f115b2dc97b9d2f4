import type { ExplainRequest, Explanation } from "@actiontable/engine";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { call } from "../../api.ts";
import { Loaded } from "../../parts/status.tsx";

export type Asking = Pick<ExplainRequest, "event" | "command">;

const VERDICTS = {
  taken: ["success", "True"],
  false: ["", "False"],
  denied: ["danger", "Denied"],
  failed: ["danger", "Failed"],
  "not-tried": ["", "Not tried"],
} as const;

export function useExplanation(id: string, { event, command }: Asking): UseQueryResult<Explanation> {
  return useQuery({
    queryKey: ["explain", id, event, command],
    queryFn: () => call<Explanation>(`/instances/${id}/explain`, { body: { event, command } }),
  });
}

export function WhyNot({ id, asking }: { id: string; asking: Asking }): ReactNode {
  return (
    <Loaded query={useExplanation(id, asking)}>
      {({ error, rows }) => (
        <>
          <p className={`notice ${error ? "warning" : ""}`}>{error?.message ?? "It would go through now."}</p>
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
        </>
      )}
    </Loaded>
  );
}
