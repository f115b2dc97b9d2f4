import { readdirSync, readFileSync } from "node:fs";

import { dirname, extname, join } from "node:path";
import { installedFile } from "@actiontable/engine/files";
import type { Context, Hono } from "hono";
import { basePath } from "hono/route";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

// Diagrams bring a style element of their own.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

/** The console's files hold no data, so they need no sign-in. Only those that were built can be asked for. */
export function serveConsole(app: Hono, hostScript: string | undefined): void {
  const folder = dirname(installedFile(import.meta.url, "#console"));
  for (const name of readdirSync(folder)) {
    const isPage = name === "index.html";
    const headers = {
      "content-type": `${TYPES[extname(name)] ?? "text/plain"}; charset=utf-8`,
      "cache-control": isPage ? "no-cache" : "max-age=31536000, immutable",
      "content-security-policy": POLICY,
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
    };
    const script = isPage && hostScript ? `<script type="module" src="${encodeURI(hostScript)}"></script>` : "";
    let text: string | undefined;
    const read = (): string => readFileSync(join(folder, name), "utf8").replace("</head>", (end) => script + end);
    app.get(`/console/${isPage ? "" : name}`, () => new Response((text ??= read()), { headers }));
  }
  // Relative, so that they hold wherever the app is mounted or proxied.
  app.get("/*", (context: Context, next) => {
    if (context.req.path.slice(basePath(context).length).replace("/", "") !== "") return next();
    // Express takes its own prefix off the path.
    const [path] = String(context.env?.incoming?.originalUrl ?? context.req.path).split("?");
    return context.redirect(`./${path?.split("/").at(-1)}/console/`.replace("//", "/"));
  });
  app.get("/console", ({ redirect }) => redirect("./console/"));
}
