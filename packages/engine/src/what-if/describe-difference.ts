import type { Course } from "./compare.ts";
import type { Difference } from "./replay-one.ts";

const EVENTS: Partial<Record<Difference["event"], string>> = {
  OnChange: "an edit",
  OnDelete: "a delete",
  OnReceive: "a reply or a result",
  Move: "a move",
};

function describeEvent({ event, command, timer, from }: Difference): string {
  if (event === "OnCreate") return "On creation";
  const what =
    event === "OnExpiry" ? `${timer === null ? "the timer" : `the timer ${timer}`}` : (command ?? EVENTS[event]);
  return `In ${from}, on ${what}`;
}

function describeEnd({ state, error }: Course, from: string | null): string {
  if (error) return `is refused (${error.code})`;
  return state === null ? "is deleted" : state === from ? "stays" : `goes to ${state}`;
}

/** Names no user, since it is to fit many instances. */
function describeQuestion({ question }: Course): string {
  if (!question) return "nobody";
  const asked = [...new Set(question.asked.map((each) => (typeof each === "string" ? each : "a named user")))];
  return `${question.count > 1 && !question.isForAll ? `${question.count} of ` : ""}${asked.join(question.isForAll ? " and " : " or ")}`;
}

/** A sentence that is the same for the instances that differ in the same way. */
export function describeDifference(difference: Difference): string {
  const { was, now, differs, from } = difference;
  const event = describeEvent(difference);
  if (differs.includes("state") || differs.includes("error"))
    return `${event}: it ${describeEnd(now, from)}. Before: it ${describeEnd(was, from)}.`;
  const attributes = new Set(Object.keys(now.data).map((path) => path.replace(/\[\d+\]/, "")));
  const [asked, asks] = [was, now].map(describeQuestion);
  const [made, makes] = [was, now].map(({ started }) => [...new Set(started)].join(", ") || "nothing");
  const ways = {
    data: `other values in ${[...attributes].join(", ")}`,
    recipients:
      was.recipients.length === 0 ? "a new message" : now.recipients.length === 0 ? "no message" : "other recipients",
    question: asks === asked ? "another question" : `asks ${asks} in place of ${asked}`,
    started: makes === made ? `gives ${makes} other inputs` : `starts ${makes} in place of ${made}`,
    completed: now.completed ? "it ends there" : "it does not end there",
    access: "other grants, readers or authors",
  };
  return `${event}: ${differs.map((aspect) => ways[aspect as keyof typeof ways]).join("; ")}.`;
}
