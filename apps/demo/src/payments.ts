import { definePlugin } from "@actiontable/engine";

/** Stands in for a bank: the amounts that are reserved, by idempotency key. */
const reservations = new Map<string, number>();

export const transfer = definePlugin({
  executeAction(session) {
    const { Claim } = session.data;
    reservations.set(session.idempotencyKey, Claim.amount);
    session.addAuditEntry(`Reserved ${Claim.amount.toFixed(2)} at the bank`);
    if (Claim.account.toLowerCase().includes("closed"))
      session.abort("The bank refused the transfer: the account is closed.");
    Claim.reference = `TRF-${session.idempotencyKey.slice(0, 8)}`;
  },

  compensatingAction(session) {
    if (reservations.delete(session.idempotencyKey)) session.addAuditEntry("Released the reservation");
  },
});
