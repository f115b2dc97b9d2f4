import type { ActionTableError } from "@actiontable/schema";
import { type Link, ProxyTracer, type Span, SpanStatusCode, trace, type Tracer } from "@opentelemetry/api";
import type { Verdict } from "./core/decide.ts";
import type { Snapshot } from "./core/snapshot.ts";
import { firedBy } from "./core/timers.ts";
import type { AcceptedEvent } from "./store/records.ts";

// Spans carry no data and no user.

/** Asked for each time: one that was kept would miss a provider that another copy of the API registers later. */
const tracer = (): Tracer => trace.getTracer("@actiontable/engine");

/** Background work starts a trace of its own, and links to the transition that caused it. */
function linksTo(cause: string | null | undefined): Link[] {
  const [traceId, spanId] = cause?.split("-") ?? [];
  return traceId && spanId ? [{ context: { traceId, spanId, traceFlags: 1 } }] : [];
}

function end(span: Span, error: Partial<Pick<ActionTableError, "code">> | undefined): void {
  if (error) span.setAttribute("error.type", error.code ?? "Error").setStatus({ code: SpanStatusCode.ERROR });
  span.end();
}

/** Runs a transition in a span, which its plugins' own spans go under. `work` gets the span's name for later links. */
export function traced(
  { record, version }: Snapshot,
  accepted: AcceptedEvent,
  work: { run(cause: string | undefined): Promise<Verdict | undefined> },
): Promise<Verdict | undefined> {
  const active = tracer();
  // That is what the API gives while no provider is registered.
  if (active instanceof ProxyTracer) return work.run(undefined);
  const { event, command, timer, arrival } = accepted;
  const links = linksTo(firedBy(record, accepted)?.cause);
  return active.startActiveSpan(`${event} ${version.name}`, { links }, (span) => {
    if (!span.isRecording()) return work.run(undefined);
    span.setAttributes({
      "actiontable.definition": version.name,
      "actiontable.version": version.version,
      "actiontable.instance": record.id,
      "actiontable.event": event,
      "actiontable.command": command,
      "actiontable.timer": timer,
      "actiontable.result.from": arrival?.result.from,
      "actiontable.state.from": record.state ?? undefined,
    });
    const { traceId, spanId } = span.spanContext();
    const deciding = work.run(`${traceId}-${spanId}`);
    deciding.then(
      (verdict) =>
        end(
          span.setAttributes({ "actiontable.state.to": verdict?.decision.after.record.state ?? undefined }),
          verdict?.outcome.failure,
        ),
      (error: ActionTableError) => end(span, error),
    );
    return deciding;
  });
}

export function tracedWork<Result>(
  work: { kind: string; instance_id: string; cause: string | null },
  run: () => Promise<Result>,
): Promise<Result> {
  const options = { links: linksTo(work.cause), attributes: { "actiontable.instance": work.instance_id } };
  return tracer().startActiveSpan(work.kind, options, (span) => {
    const running = run();
    running.then(
      () => end(span, undefined),
      (error: unknown) => end(span, Object(error)),
    );
    return running;
  });
}
