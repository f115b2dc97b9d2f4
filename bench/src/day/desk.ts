import { randomUUID } from "node:crypto";
import { checkPaid, type Claim, newClaim, users } from "../claim.ts";

export const DEFINITIONS = 1000;
export const OPEN_CLAIMS = Number(process.env.BENCH_OPEN ?? 100_000);

/** No two definitions have the same scripts. */
export const approvalLimitOf = (definition: number): number => 5000 + definition;

export interface Sender {
  user: { id: string; roles: string[] };
  idempotencyKey: string;
}

export type Command = "submit" | "approve" | "pay";

/** An engine as a working day uses it. Between two steps of a claim, its caller keeps only the id. */
export interface Desk {
  create(definition: number, claim: Claim, sender: Sender): Promise<string>;
  send(id: string, command: Command, sender: Sender): Promise<Claim>;
  /** Adds a claim that has ended. */
  archive?(definition: number, claim: Claim, sender: Sender): Promise<unknown>;
  countPaid(): Promise<number>;
  close(): Promise<void>;
}

const COMMANDS: Command[] = ["submit", "approve", "pay"];

export const senderFor = (user: Sender["user"]): Sender => ({ user, idempotencyKey: randomUUID() });

/** Keeps a fixed number of claims open, and moves one on, picked at random. A new claim follows each that is paid. */
export class Day {
  paid = 0;
  readonly #desk: Desk;
  readonly #ids: string[] = [];
  readonly #steps = new Uint8Array(OPEN_CLAIMS);
  readonly #busy = new Set<number>();
  readonly #vacant: number[] = [];

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** A third of the claims come to wait in each state. */
  async open(slot: number): Promise<void> {
    await this.#create(slot);
    for (let step = 0; step < slot % COMMANDS.length; step++) await this.#advance(slot);
  }

  async step(): Promise<void> {
    let slot = this.#vacant.pop();
    if (slot === undefined) {
      do slot = Math.floor(Math.random() * OPEN_CLAIMS);
      while (this.#busy.has(slot));
      this.#busy.add(slot);
      if ((await this.#advance(slot)) === "pay") return void this.#vacant.push(slot);
    } else await this.#create(slot);
    this.#busy.delete(slot);
  }

  async #create(slot: number): Promise<void> {
    const definition = Math.floor(Math.random() * DEFINITIONS);
    this.#ids[slot] = await this.#desk.create(definition, newClaim(slot), senderFor(users.clerk(slot)));
    this.#steps[slot] = 0;
  }

  async #advance(slot: number): Promise<Command> {
    const step = (this.#steps[slot] as number)++;
    const command = COMMANDS[step] as Command;
    const user = [users.clerk(slot), users.manager, users.finance][step] as Sender["user"];
    const claim = await this.#desk.send(this.#ids[slot] as string, command, senderFor(user));
    if (command === "pay") {
      checkPaid(claim);
      this.paid++;
    }
    return command;
  }
}
