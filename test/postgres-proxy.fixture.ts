import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** Stands between an engine and its server, so that a test can lose an answer at the moment that it chooses. */
export async function startProxy(database) {
  const url = new URL(database);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  let rule;
  let lost = 0;
  const server = createServer((client) => {
    const upstream = connect(target);
    let isDoomed = false;
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => (client.destroy(), upstream.destroy()));
    }
    client.on("data", (chunk) => {
      if (rule?.times > 0 && chunk.includes(rule.text)) {
        rule.times--;
        lost++;
        if (!rule.arrives) return client.destroy();
        isDoomed = true;
      }
      return upstream.write(chunk);
    });
    // ReadyForQuery ends an answer. By then the server has committed.
    upstream.on("data", (chunk) =>
      !isDoomed ? client.write(chunk) : chunk.includes("Z\0\0\0\u0005") && client.destroy(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => (server.close(), sockets.forEach((socket) => socket.destroy())));
  url.port = server.address().port;
  return {
    url: url.href,
    lost: () => lost,
    /** Breaks the connection of each request that holds `text`: after the server has run it, or with `arrives` false, before. */
    loseAnswers: ({ text = "", times = Infinity, arrives = true } = {}) => void (rule = { text, times, arrives }),
  };
}
