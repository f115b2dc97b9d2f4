import { hash } from "node:crypto";
import type { Instance } from "@actiontable/engine";
import { HttpProblem } from "./problems.ts";
import { JSON_HEADERS } from "./route.ts";

const digest = (text: string): string => hash("sha1", text).slice(0, 12);

/** The revision and the instance are for If-Match. The body is in it too, since a timer can move without a revision. */
export function etagOf({ revision, id }: Instance, body: string): string {
  return `"${revision}-${digest(id)}-${digest(body)}"`;
}

export function withEtag(instance: Instance, status: number = 200, headers?: Record<string, string>): Response {
  const body = JSON.stringify(instance);
  return new Response(body, { status, headers: { ...JSON_HEADERS, etag: etagOf(instance, body), ...headers } });
}

/** Without their quotation marks. Proxies that compress make a tag weak, and it still names the same instance. */
function tagsIn(header: string): string[] {
  if (/^\d+$/.test(header)) return [header];
  if (!/^[\s,]*(?:(?:W\/)?"[^"]*"\s*(?:,[\s,]*|$))+$/.test(header)) return [];
  return [...header.matchAll(/"([^"]*)"/g)].map(([, tag]) => tag as string);
}

export function isUnchanged(headers: Headers, etag: string): boolean {
  const header = headers.get("if-none-match") ?? "";
  return header === "*" || tagsIn(header).includes(etag.slice(1, -1));
}

/** The revisions that If-Match allows, or undefined for any. A revision in quotation marks will do for a tag. */
export function revisionsAllowed(headers: Headers, id: string): number[] | undefined {
  const header = headers.get("if-match") ?? "*";
  if (header === "*") return undefined;
  const tags = tagsIn(header);
  if (tags.length === 0)
    throw new HttpProblem(400, "INVALID_DATA", 'If-Match takes ETags in quotation marks, a revision like "3", or *.');
  const ours = new RegExp(`^(\\d{1,9})(?:-${digest(id)}-[\\da-f]{12})?$`);
  return tags.flatMap((tag) => ours.exec(tag)?.slice(1).map(Number) ?? []);
}
