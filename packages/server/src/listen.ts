import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";

export interface ListenOptions {
  /** Default: any that is free. */
  port?: number | undefined;
  /** Default: loopback. */
  host?: string | undefined;
}

export interface Listening {
  url: string;
  /** Takes no new connections, and gives the requests under way 30 s. Abort the app's `signal` first, to end streams. */
  close(): Promise<void>;
}

const GRACE_MS = 30_000;

export async function listen(
  app: Pick<Hono, "fetch">,
  { port = 0, host = "127.0.0.1" }: ListenOptions = {},
): Promise<Listening> {
  const server = createServer({ requestTimeout: 60_000, headersTimeout: 20_000 }, getRequestListener(app.fetch));
  await once(server.listen(port, host), "listening");
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      // `close` alone would wait for each connection that becomes idle afterwards to time out.
      const timers = [
        setInterval(() => server.closeIdleConnections(), 20),
        setTimeout(() => server.closeAllConnections(), GRACE_MS),
      ];
      await new Promise((resolve) => server.close(resolve));
      timers.forEach(clearTimeout);
    },
  };
}
