import { withTimeLimit } from "@actiontable/evaluator";
import type { Context } from "../context.ts";
import type { Deliver, OutgoingMessage } from "../options.ts";
import type { ListedWork } from "../store/work-queries.ts";
import type { Worker } from "./scheduler.ts";
import { retryingWorker } from "./work.ts";

/** Hands committed messages to `deliver`, at least once each. */
export function messageWorker(context: Context, deliver: Deliver): Worker<ListedWork> {
  return retryingWorker<OutgoingMessage>(context, "message", {
    needsPlugins: false,
    async run(stored, { version_id }) {
      const message = { ...stored, tenant: (await context.versions.byId(version_id)).tenant || null };
      const controller = new AbortController();
      const send = (): unknown => deliver(message, { signal: controller.signal });
      await withTimeLimit("deliver", context.evaluator.limits.pluginTimeMs, send, controller);
    },
    finish: (work) => context.store.work.remove(work),
  });
}
