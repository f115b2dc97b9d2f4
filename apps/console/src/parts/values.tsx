import type { Definition, InstanceSummary, ListedInstance } from "@actiontable/engine";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { serverNow, useDefinition } from "../api.ts";
import type { Attribute, Value } from "./form-data.ts";
import { formatNumber } from "./number-text.ts";

const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const relative = new Intl.RelativeTimeFormat("en", { numeric: "always" });
const UNITS = Object.entries({ day: 86_400_000, hour: 3_600_000, minute: 60_000 });

export function Time({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={at}>
      {dateTime.format(new Date(at))}
    </time>
  );
}

/** Like "3 days ago", or "in 2 hours". */
export function TimeFromNow({ at }: { at: string }): ReactNode {
  const ms = Date.parse(at) - serverNow();
  const [unit, size] = UNITS.find(([, each]) => Math.abs(ms) >= each) ?? [];
  const text = size
    ? relative.format(Math.round(ms / size), unit as Intl.RelativeTimeFormatUnit)
    : ms > 2000
      ? "in a moment"
      : "just now";
  return (
    <time dateTime={at} title={dateTime.format(new Date(at))}>
      {text}
    </time>
  );
}

/** "at 10:12" today, and with the day otherwise. */
export function describeMoment(at: string): string {
  const moment = new Date(at);
  return moment.toDateString() === new Date(serverNow()).toDateString()
    ? `at ${timeOfDay.format(moment)}`
    : `on ${dateTime.format(moment)}`;
}

type Placed = Pick<InstanceSummary, "state" | "completed" | "cancelled">;

/** An end that the definition has not marked gets neither a tick nor a cross. */
export function StateBadgeOf({
  instance: { state, completed, cancelled },
  definition,
}: {
  instance: Placed;
  definition: Definition | undefined;
}): ReactNode {
  if (cancelled) return <span className="badge">{state}, cancelled</span>;
  if (!completed) return <span className="badge accent">{state}</span>;
  const end = new Map(Object.entries(definition?.endStates ?? {})).get(state ?? "");
  return (
    <span className={`badge ${end === "good" ? "success" : end === "bad" ? "danger" : ""}`} title="Completed">
      {end === "good" ? <Check aria-label="ended well" /> : end === "bad" && <X aria-label="ended badly" />} {state}
    </span>
  );
}

export function StateBadge({ instance }: { instance: InstanceSummary }): ReactNode {
  return <StateBadgeOf instance={instance} definition={useDefinition(instance.definition, instance.version).data} />;
}

/** `costCentre` reads as "Cost centre". */
export function labelOf(name: string): string {
  const words = name
    .replace(/(?<=[a-z\d])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[_-]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const commandLabel = (definition: Definition | undefined, command: string): string =>
  definition?.commands?.[command]?.label ?? labelOf(command);

/** For a path like `Claim.amount` or `Lines[2].text`. */
export function attributeAt(
  definition: Definition | undefined,
  path: string,
): { label: string; attribute: Attribute | undefined } {
  const [, wdo = "", index, key = path] = /^([^.[]+)(?:\[(\d+)\])?\.(.*)$/s.exec(path) ?? [];
  const attribute = new Map(Object.entries(definition?.wdos?.[wdo]?.attributes ?? {})).get(key);
  const label = attribute?.label ?? labelOf(key);
  return { attribute, label: index === undefined ? label : `${label} of item ${Number(index) + 1}` };
}

export function formatValue(value: Value | null | undefined, { type, scale = 2 }: Partial<Attribute> = {}): string {
  if (value === undefined || value === null) return "not set";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "string")
    return value === ""
      ? "empty"
      : type === "DATETIME"
        ? dateTime.format(new Date(value))
        : type === "DATE"
          ? day.format(new Date(value))
          : value;
  // A whole number may be a year or a code, which has no thousands.
  if (type !== "MONEY")
    return Number.isInteger(value) && Math.abs(value) < 10_000 ? String(value) : formatNumber(value);
  return value.toLocaleString(undefined, { minimumFractionDigits: scale, maximumFractionDigits: 6 });
}

/** Where the definition gives no title: the reference, an attribute that is called so, or else the end of the id. */
export function titleOf({
  title,
  reference,
  data = {},
  definition,
  id,
}: Pick<ListedInstance, "title" | "reference" | "data" | "definition" | "id">): string {
  const named = Object.values(data)
    .flatMap((value) => Object.entries(value))
    .find(([name, value]) => /^(title|subject|name)$/i.test(name) && value);
  return title ?? reference ?? (named ? String(named[1]).slice(0, 200) : `${labelOf(definition)} ${id.slice(-6)}`);
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;
}

const lists = new Intl.ListFormat("en");

export const listOf = (items: readonly string[]): string => lists.format(items);
