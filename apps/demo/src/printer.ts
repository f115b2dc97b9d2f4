import { definePlugin } from "@actiontable/engine";

const PAGE_LENGTH = 3000;

/** Stands in for a print room: the letters in its tray, by idempotency key. */
const tray = new Map<string, string>();
let hasPaper = true;

export function setPaper(isThere: boolean): void {
  hasPaper = isThere;
}

export const printLetter = definePlugin({
  executeAction(session) {
    if (!hasPaper) throw new Error("The printer was out of paper.");
    const { PersonInfo } = session.data;
    const letter = `Dear ${PersonInfo.personName},\n\n${"paymentDetails" in PersonInfo ? PersonInfo.paymentDetails : ""}`;
    tray.set(session.idempotencyKey, letter);
    session.addAuditEntry(`Pages printed: ${Math.ceil(letter.length / PAGE_LENGTH)}`);
  },

  compensatingAction: (session) => tray.delete(session.idempotencyKey),
});
