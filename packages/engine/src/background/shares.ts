import type { Claimed } from "../store/work-queries.ts";
import type { Version } from "../versions.ts";

/** A tenant, or a definition of the default one. */
type Party = string | number;

/** Where one claim looks. */
export interface Share {
  /** Undefined for all that have no backlog. */
  party: Party | undefined;
  admits(version: Version): boolean;
  dueFrom: number;
}

export const EARLIEST = Number.MIN_SAFE_INTEGER;
/** A party with this part of a full claim has a backlog. */
const BACKLOG_PART = 1 / 8;
/** While the others have nothing due, they are looked at this often. */
const LOOK_MS = 50;
/** Work may be committed a little after it fell due. Whatever is later still, or was given back, waits for a fresh start. */
const LATE_MS = 1000;
const FRESH_START_MS = 10_000;

const partyOf = ({ tenant, definitionId }: Version): Party => tenant || definitionId;

/**
 * Work is claimed in the order in which it fell due, so one party's backlog would hold up all the others. Such a party
 * gets claims of its own, in turn with the rest. Each share goes on where it left off, and passes the others' work once.
 */
export class Shares {
  /** In the order of their turns. */
  readonly #backlogs = new Map<Party, number>();
  #restFrom = EARLIEST;
  #restAt = 0;
  #startedAt = 0;

  /** The shares of the next round. */
  next(): Share[] {
    const now = performance.now();
    if (now - this.#startedAt > FRESH_START_MS) this.#startAfresh();
    const rest = {
      party: undefined,
      admits: (version: Version) => !this.#backlogs.has(partyOf(version)),
      dueFrom: this.#restFrom,
    };
    const [party, dueFrom = EARLIEST] = this.#backlogs.entries().next().value ?? [];
    if (party === undefined) return [rest];
    const own = { party, admits: (version: Version) => partyOf(version) === party, dueFrom };
    return now < this.#restAt ? [own] : [rest, own];
  }

  #startAfresh(): void {
    this.#backlogs.clear();
    this.#restFrom = EARLIEST;
    this.#restAt = 0;
    this.#startedAt = performance.now();
  }

  /** `isFull`: the claim got all that it asked for. `now` is the engine's time. */
  record(
    { party, dueFrom }: Share,
    items: Claimed[],
    isFull: boolean,
    now: number,
    versions: readonly Version[],
  ): void {
    const oldest = Math.min(...items.map(({ due_at }) => due_at ?? now));
    if (party !== undefined) {
      this.#backlogs.delete(party);
      if (isFull) this.#backlogs.set(party, oldest);
      else [this.#restFrom, this.#restAt] = [Math.min(this.#restFrom, dueFrom), 0];
    } else if (isFull) {
      this.#restFrom = oldest;
      for (const [each, { length }] of Map.groupBy(items, ({ version_id }) =>
        partyOf(versions[version_id - 1] as Version),
      ))
        if (length >= items.length * BACKLOG_PART) this.#backlogs.set(each, oldest);
    } else [this.#restFrom, this.#restAt] = [now - LATE_MS, performance.now() + LOOK_MS];
    if (this.#backlogs.size === 0) this.#startAfresh();
  }
}
