import type { Asked, Definition, Explanation, Grounds, HistoryEntry, Instance } from "@actiontable/engine";
import type { ApiError } from "../api.ts";
import { attributeAt, commandLabel, describeMoment, formatValue, listOf } from "./values.tsx";

// Refusals for someone who has never seen the table.

const FAULT = "Something went wrong in the workflow, and nothing was changed. An operator can see why.";

export const nameOfAsked = (asked: Asked): string => (typeof asked === "string" ? asked : asked.user);

/** Without the row and the column that the engine puts first. */
export function inPlainWords({ code, message }: { code?: string | undefined; message: string }): string {
  if (code === "CDOWF_NO_CONDS_MATCHED") return "The rules do not allow this now.";
  if (/^(SCRIPT_|PLUGIN_|WDO_)/.test(code ?? "")) return FAULT;
  return message
    .replace(/^Row \d+, \w+(, [\w ]*line \d+)?: /, "")
    .replace(/^"[^"]*" may not do this\. It takes/, "This takes");
}

/** Like "Above 5,000 a director approves; Amount is 8,450.00." */
function describeGrounds(definition: Definition, { caption, values }: Grounds, lead: string = caption): string {
  const facts = Object.entries(values).map(([path, value]) => {
    const { label, attribute } = attributeAt(definition, path);
    return `${label} is ${formatValue(value, attribute)}`;
  });
  return `${[lead, listOf(facts)].filter(Boolean).join("; ")}.`;
}

/** Who last moved the instance on, or changed it. */
export function describeLatest(definition: Definition, entries: readonly HistoryEntry[]): string | undefined {
  const latest = entries.find(({ error, event }) => !error && /^(On|Move|Cancel|Migrate)/.test(event));
  if (!latest) return undefined;
  const { user, at, from, to, command, event } = latest;
  const byWhom = `${user ? ` by ${user}` : ""}, ${describeMoment(at)}`;
  if (event === "Cancel" || to === null) return `Already ${to === null ? "deleted" : "cancelled"}${byWhom}.`;
  if (from !== to)
    return /^(\w+ed|paid|done)$/i.test(to) ? `Already ${to.toLowerCase()}${byWhom}.` : `Moved on to ${to}${byWhom}.`;
  return `Changed${command ? ` with “${commandLabel(definition, command)}”` : ""}${byWhom}.`;
}

interface Circumstances {
  definition: Definition;
  instance: Instance;
  userId: string;
  /** Newest first. */
  history: readonly HistoryEntry[];
}

function whyNoVote(
  { definition, instance: { owner, question }, userId }: Circumstances,
  askedBy: Grounds | undefined,
): string {
  const own = question?.votes.find(({ user, actingFor }) => user === userId || actingFor === userId);
  if (own)
    return `${own.user === userId ? "You have" : `Your deputy ${own.user} has`} voted already, ${describeMoment(own.at)}.`;
  const waiting = `Awaited: ${question?.waitingFor.map(nameOfAsked).join(", ")}.`;
  if (owner === userId) return `This is your own, so others decide on it. ${waiting}`;
  return askedBy && Object.keys(askedBy.values).length > 0
    ? `${describeGrounds(definition, askedBy)} ${waiting}`
    : `You are not asked to decide. ${waiting}`;
}

/** A sentence or two for each reason. None if it would go through. */
export function whyNot({ error, rows, askedBy }: Explanation, circumstances: Circumstances): string[] {
  const { definition, instance, history } = circumstances;
  if (!error) return [];
  const denied = rows.find(({ verdict }) => verdict === "denied");
  if (denied)
    return [
      `${Object.keys(denied.values).length > 0 ? `${describeGrounds(definition, denied)} ` : ""}This takes the role ${denied.acl.join(" or ")}.`,
    ];
  if (
    error.code === "ACCESS_DENIED" &&
    / (is not asked to vote|owns this instance|has voted already)/.test(error.message)
  )
    return [whyNoVote(circumstances, askedBy)];
  if (error.code !== "CDOWF_NO_CONDS_MATCHED") return [inPlainWords(error)];
  const unmet = rows.filter(({ verdict, isBesideThePoint }) => verdict === "false" && !isBesideThePoint).slice(0, 3);
  if (unmet.length > 0)
    return unmet.map((row) =>
      describeGrounds(
        definition,
        row,
        row.caption ? `The rule “${row.caption}” is not met` : "Its condition is not met",
      ),
    );
  const latest = instance.revision > 1 ? describeLatest(definition, history) : undefined;
  return [
    instance.completed && latest
      ? latest
      : `That cannot be done while it is in ${instance.state}. ${latest ?? ""}`.trim(),
  ];
}

/** The server's refusal of a value, for its field. */
export function refusalsOf(error: ApiError | null): Map<string, string> {
  const { attribute, code, message = "" } = error ?? {};
  return new Map(attribute && code === "INVALID_DATA" ? [[attribute, message.replace(`${attribute} `, "It ")]] : []);
}
