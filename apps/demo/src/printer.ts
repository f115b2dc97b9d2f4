import { definePlugin } from "@actiontable/engine";

const PAGE_LENGTH = 3000;

/** Stands in for a print room: the letters in its tray, by idempotency key. */
const tray = new Map<string, string>();
let hasPaper = true;

export function setPaper(isThere: boolean): void {
  hasPaper = isThere;
}

export const printLetter = definePlugin({
  run({ personName, paymentDetails = "" }: { personName: string; paymentDetails?: string }, { idempotencyKey }) {
    if (!hasPaper) throw new Error("The printer was out of paper.");
    const letter = `Dear ${personName},\n\n${paymentDetails}`;
    tray.set(idempotencyKey, letter);
    return Math.ceil(letter.length / PAGE_LENGTH);
  },

  undo: (_person, _pages, { idempotencyKey }) => tray.delete(idempotencyKey),
});
