import type { IncomingMessage, ServerResponse } from "node:http";
import type { Hono } from "hono";
import { toNodeListener } from "./listen.ts";

/** What this needs of a Fastify instance. */
interface FastifyScope {
  prefix: string;
  removeAllContentTypeParsers(): void;
  addContentTypeParser(
    type: string,
    parser: (request: unknown, payload: unknown, done: (error: null) => void) => void,
  ): void;
  all(
    path: string,
    handler: (request: { raw: IncomingMessage }, reply: { raw: ServerResponse; hijack(): unknown }) => void,
  ): unknown;
}

/** The app as a plugin, to be registered with a `prefix`. */
export function toFastifyPlugin(app: Pick<Hono, "fetch">): (scope: unknown) => Promise<void> {
  const listener = toNodeListener(app);
  return async (given) => {
    const scope = given as FastifyScope;
    // The app reads bodies itself, under its own limits. This holds for the plugin's routes alone.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _payload, done) => done(null));
    const segments = scope.prefix.split("/").filter(Boolean).length;
    const prefix = new RegExp(`^(?:/[^/?]*){${segments}}/?`);
    for (const path of segments > 0 ? ["/", "/*"] : ["/*"]) {
      scope.all(path, ({ raw }, reply) => {
        reply.hijack();
        // As Express does it.
        listener(Object.assign(raw, { originalUrl: raw.url, url: raw.url?.replace(prefix, "/") }), reply.raw);
      });
    }
  };
}
