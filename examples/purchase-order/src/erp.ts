import { setTimeout as sleep } from "node:timers/promises";
import { definePlugin } from "@actiontable/engine";

const SLOW_MS = 1000;

/** Stands in for an ERP: its bookings, by idempotency key. */
const bookings = new Map<string, string>();

/** It is slow, and its first answer is always lost after it has booked. The key keeps the next attempt from booking again. */
export const postToErp = definePlugin({
  concurrency: 4,

  async run({ number }: { number: string }, { idempotencyKey, attempt }) {
    await sleep(SLOW_MS);
    const booking = bookings.get(idempotencyKey) ?? `B-${number}`;
    bookings.set(idempotencyKey, booking);
    if (attempt === 1) throw new Error("The ERP dropped the connection.");
    return booking;
  },

  undo(_order, booking: string, { idempotencyKey }) {
    if (bookings.delete(idempotencyKey)) console.log(`The ERP reversed ${booking}.`);
  },
});
