export interface OutgoingMessage {
  /** The same each time that the message is handed over. */
  id: string;
  instanceId: string;
  /** Null for the default one. */
  tenant: string | null;
  definition: string;
  /** As the script gave it. A tracked message goes out once for each recipient, with only that one here. */
  to: string | string[];
  cc?: string | string[] | undefined;
  /** After a `DeliveryError`: those of `to` and `cc` who are still to get it. */
  only?: string[] | undefined;
  subject: string;
  text: string;
  /** Of a tracked message: pass it to `receive` with the reply. */
  token?: string | undefined;
}

/** The addresses that a recipient may reply from. */
export type AddressesOf = (
  recipient: string,
  context: { tenant: string | null },
) => readonly string[] | Promise<readonly string[]>;

/** Sends a message. If it throws, the message is handed over again later. */
export interface Deliver {
  (message: OutgoingMessage, options: { signal: AbortSignal }): unknown;
  /** The default of the engine's `addressesOf`. */
  addressesOf?: AddressesOf | undefined;
}

export interface Refusal {
  /** As the message names them. */
  recipient: string;
  reason: string;
  /** It is parked at once. Otherwise it is tried for days. */
  isPermanent: boolean;
}

/** For `deliver` to throw: the message has reached all but these. */
export class DeliveryError extends Error {
  override readonly name = "DeliveryError";
  readonly refusals: readonly Refusal[];

  constructor(refusals: readonly Refusal[]) {
    super(refusals.map(({ recipient, reason }) => `${recipient}: ${reason}`).join("; "));
    this.refusals = refusals;
  }
}
