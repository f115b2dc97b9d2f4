import type { Bounce } from "@actiontable/engine";
import type { Email } from "postal-mime";

/** A bounce returns the headers, and this one leads back to the message even if its Message-ID was replaced. */
export const MESSAGE_HEADER = "X-ActionTable-Message";

const OUR_MESSAGE = new RegExp(String.raw`^${MESSAGE_HEADER}:\s{0,20}([\da-f-]{36})\.([\da-f-]{36})`, "im");
/** Of each part. The headers that a bounce returns come first in theirs. */
const SEARCHED_BYTES = 2 ** 17;

const fieldOf = (block: string, name: string): string | undefined =>
  new RegExp(`^${name}:(?:[^;\n]{0,20};)?(.*)`, "im").exec(block)?.[1]?.trim();

/** Only a failure counts: servers also report that a mail is delayed, or has been delivered or read. */
export function bounceIn({ text = "", attachments, headers }: Email): (Bounce & { instanceId: string }) | undefined {
  const parts = attachments.map(({ mimeType, content }) => ({
    mimeType,
    body: Buffer.from((content as ArrayBuffer).slice(0, SEARCHED_BYTES)).toString(),
  }));
  const [, instanceId, messageId] =
    OUR_MESSAGE.exec([text.slice(0, SEARCHED_BYTES), ...parts.map(({ body }) => body)].join("\n")) ?? [];
  if (!instanceId || !messageId) return undefined;

  const status = parts.find(({ mimeType }) => /^message\/(?:global-)?delivery-status$/.test(mimeType))?.body ?? "";
  const blocks = status
    .replaceAll("\r", "")
    .replace(/\n[ \t]+/g, " ")
    .split("\n\n");
  const failures = blocks.filter((block) => /^failed/i.test(fieldOf(block, "Action") ?? ""));
  // Exim and Gmail name them in a header, with or without a report.
  const named = headers.find(({ key }) => key === "x-failed-recipients")?.value.split(",") ?? [];
  const to = failures.length > 0 ? failures.map((block) => fieldOf(block, "Final-Recipient") ?? "") : named;
  if (to.length === 0) return undefined;
  const [first = ""] = failures;
  const reason = fieldOf(first, "Diagnostic-Code") ?? fieldOf(first, "Status") ?? "The mail server sent it back.";
  return { instanceId, messageId, to: to.slice(0, 1000).map((address) => address.trim().slice(0, 1000)), reason };
}
