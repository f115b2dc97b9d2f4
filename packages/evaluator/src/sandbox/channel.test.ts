import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { onFrame, toLine } from "./channel.ts";

async function carry(messages, chunkBytes) {
  const stream = new PassThrough();
  const received = [];
  onFrame(stream, (message) => received.push(message));
  const bytes = Buffer.from(messages.map(toLine).join(""));
  for (let at = 0; at < bytes.length; at += chunkBytes) stream.write(bytes.subarray(at, at + chunkBytes));
  await setImmediate();
  return received;
}

it.each([1, 7, 1000])("carries messages whole in chunks of %i bytes", async (chunkBytes) => {
  const awkward = "\t\n\r\u2028\0😀\ud800";
  const messages = [
    { head: { awkward }, texts: [JSON.stringify(awkward), "[]"] },
    { head: [], texts: [] },
  ];
  expect(await carry(messages, chunkBytes)).toEqual(messages);
});

it("lets no text pose as another text or message", async () => {
  expect(await carry([{ head: 1, texts: ["[]\t[true]", "[]\n2\t[true]", "[false]"] }], 1000)).toEqual([
    { head: 1, texts: ["null", "null", "[false]"] },
  ]);
});
