import type { InstanceSummary, ListedInstance } from "@actiontable/engine";
import { Check } from "lucide-react";
import type { ReactNode } from "react";

const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Time({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={at}>
      {dateTime.format(new Date(at))}
    </time>
  );
}

export function StateBadge({
  state,
  completed,
  cancelled,
}: Pick<InstanceSummary, "state" | "completed" | "cancelled">): ReactNode {
  if (cancelled) return <span className="badge">{state}, cancelled</span>;
  return (
    <span className={`badge ${completed ? "success" : "accent"}`}>
      {completed && <Check aria-label="completed" />} {state}
    </span>
  );
}

/** `costCentre` reads as "Cost centre". */
export function labelOf(name: string): string {
  const words = name
    .replace(/(?<=[a-z\d])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** An instance goes by its title, subject or name, or else by its first short text. */
export function titleOf({ data = {}, definition, id }: Pick<ListedInstance, "data" | "definition" | "id">): string {
  const texts = Object.values(data)
    .flatMap((value) => Object.entries(value))
    .filter(
      (entry): entry is [string, string] =>
        typeof entry[1] === "string" && entry[1].length <= 120 && /\p{L}{2}/u.test(entry[1]),
    );
  return (
    (texts.find(([name]) => /(title|subject|name)$/i.test(name)) ?? texts[0])?.[1] ??
    `${labelOf(definition)} ${id.slice(-6)}`
  );
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;
}
