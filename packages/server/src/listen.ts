import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { ActionTableError } from "@actiontable/engine";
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

/** The app as a handler for Node's http server, or for Express. */
export function toNodeListener(app: Pick<Hono, "fetch">): RequestListener {
  // By default the adapter would replace the whole process's Request and Response.
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

export async function listen(
  app: Pick<Hono, "fetch">,
  { port = 0, host = "127.0.0.1" }: ListenOptions = {},
): Promise<Listening> {
  // To Node, no address means every address.
  if (!host)
    throw new ActionTableError("INVALID_SETUP", "The host is empty. Name an address, or leave it out for loopback.");
  const server = createServer({ requestTimeout: 60_000, headersTimeout: 20_000 }, toNodeListener(app));
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await once(server.listen(port, host), "listening");
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      // Browsers and proxies connect ahead of need, and Node does not count such a connection as idle.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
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
