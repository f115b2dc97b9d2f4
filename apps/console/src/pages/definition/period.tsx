import type { ReactNode } from "react";
import { serverNow } from "../../api.ts";

const PERIODS = {
  7: "The last 7 days",
  30: "The last 30 days",
  90: "The last 90 days",
  365: "The last year",
  Infinity: "All time",
};

export const sinceOf = (days: number): string | undefined =>
  days === Infinity ? undefined : new Date(serverNow() - days * 86_400_000).toISOString();

export function PeriodSelect({
  label,
  days,
  onChange,
}: {
  label: string;
  days: number;
  onChange(days: number): void;
}): ReactNode {
  return (
    <select aria-label={label} value={days} onChange={({ target }) => onChange(Number(target.value))}>
      {Object.entries(PERIODS).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}
