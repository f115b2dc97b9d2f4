import type { ActionTableError } from "@actiontable/schema";
import { SpanStatusCode, trace } from "@opentelemetry/api";
import type { Ending } from "./events/ending.ts";
import type { Snapshot } from "./snapshots.ts";
import type { AcceptedEvent } from "./store/records.ts";

/** Runs a transition in a span, which its plugins' own spans go under. It carries no data and no user. */
export function traced(
  { record, version }: Snapshot,
  { event, command }: AcceptedEvent,
  work: () => Promise<Ending>,
): Promise<Ending> {
  return trace.getTracer("@actiontable/engine").startActiveSpan(`${event} ${version.name}`, (span) => {
    if (!span.isRecording()) return work();
    span.setAttributes({
      "actiontable.definition": version.name,
      "actiontable.version": version.version,
      "actiontable.instance": record.id,
      "actiontable.event": event,
      "actiontable.command": command,
      "actiontable.state.from": record.state ?? undefined,
    });
    const end = (error: Partial<ActionTableError> | undefined): void => {
      if (error?.code) span.setAttribute("error.type", error.code).setStatus({ code: SpanStatusCode.ERROR });
      span.end();
    };
    const ending = work();
    ending.then(({ after, error }) => {
      span.setAttributes({ "actiontable.state.to": after.record.state ?? undefined });
      end(error);
    }, end);
    return ending;
  });
}
