import { setImmediate } from "node:timers/promises";
import { asCodedError, type Data, type Process } from "@actiontable/evaluator";
import { ActionTableError, quote } from "@actiontable/schema";
import {
  describeValue,
  joinRecords,
  readXml,
  RECORD_LENGTH,
  type Sliced,
  type StoredWdo,
  withPauses,
} from "@actiontable/wdo";
import { LRUCache } from "lru-cache";
import { type InstanceLoader, LARGE_OVERFLOW, type StoredInstance } from "./store/instance-loader.ts";
import type { InstanceRecord } from "./store/records.ts";
import type { Version, Versions } from "./versions.ts";

/** An instance at one moment. Nothing in it is ever changed. */
export interface Snapshot {
  record: InstanceRecord;
  version: Version;
  process: Process;
  /** Lacks the large WDOs, unless they were asked for. */
  data: Data;
  /** The number of overflow records of each WDO that has any. */
  overflow: Readonly<Record<string, number>>;
}

const CACHED_INSTANCES = 10_000;
const CACHED_CHARACTERS = 48 * 2 ** 20;

export function notFound(id: string): ActionTableError {
  return new ActionTableError("NOT_FOUND", `There is no instance ${quote(id)}. It may have been deleted or purged.`);
}

/** Text that cannot be an id never reaches the database. */
export function checkId(id: unknown): string {
  if (typeof id !== "string")
    throw new ActionTableError(
      "INVALID_DATA",
      `An instance's id is text, not ${describeValue(id)}. Pass the id that create gave.`,
    );
  if (!/^[\da-f-]{36}$/.test(id)) throw notFound(id);
  return id;
}

export function largeWdos({ overflow }: Snapshot): string[] {
  return Object.keys(overflow).filter((name) => (overflow[name] as number) > LARGE_OVERFLOW);
}

export function isWhole(snapshot: Snapshot): boolean {
  return largeWdos(snapshot).every((name) => name in snapshot.data);
}

function* decode(
  { record, wdos }: StoredInstance,
  process: Process,
  withLarge: boolean,
): Sliced<Pick<Snapshot, "data" | "overflow">> {
  const data: Data = {};
  const overflow: Record<string, number> = {};
  for (const name of record.state === null ? [] : process.wdos.keys()) {
    if (name === "Fields" && !record.details.hasFields) continue;
    const missing: StoredWdo = {
      instanceId: record.id,
      name,
      piece: null,
      overflowCount: 0,
      checksum: 0,
      overflow: [],
    };
    const stored = wdos.find((wdo) => wdo.name === name) ?? missing;
    if (stored.overflowCount > 0) overflow[name] = stored.overflowCount;
    if (withLarge || stored.overflowCount <= LARGE_OVERFLOW) data[name] = yield* readXml(joinRecords(stored));
  }
  return { data, overflow };
}

/**
 * Loads instances, and remembers those that this process wrote last. What it remembers may be stale, so it serves
 * only for work that ends in a commit, which checks that the instance is unchanged.
 */
export class Snapshots {
  readonly #loader: InstanceLoader;
  readonly #versions: Versions;
  readonly #cache = new LRUCache<string, Snapshot>({
    max: CACHED_INSTANCES,
    maxSize: CACHED_CHARACTERS,
    sizeCalculation({ data, overflow, record }) {
      let records =
        record.details.tracking || record.details.access
          ? Math.ceil(JSON.stringify(record.details).length / RECORD_LENGTH)
          : 0;
      for (const name in data) records += 1 + (overflow[name] ?? 0);
      return 1 + records * RECORD_LENGTH;
    },
  });

  constructor(loader: InstanceLoader, versions: Versions) {
    this.#loader = loader;
    this.#versions = versions;
  }

  remembered(id: string): Snapshot | undefined {
    return this.#cache.get(id);
  }

  remember(snapshot: Snapshot): void {
    const { id, completed, state, wakeAt } = snapshot.record;
    // An instance that has ended is unlikely to be wanted again.
    if ((completed || state === null) && wakeAt === null) this.forget(id);
    else this.#cache.set(id, snapshot);
  }

  forget(id: string): void {
    this.#cache.delete(id);
  }

  /** From the database. Throws `WDO_CORRUPT` rather than give a damaged value. */
  async load(id: string, withLarge: boolean): Promise<Snapshot | undefined> {
    let stored = await this.#loader.load(id);
    if (withLarge && stored?.wdos.some((wdo) => wdo.overflowCount > LARGE_OVERFLOW))
      stored = await this.#loader.loadWhole(id);
    if (!stored) return undefined;
    // Reading large records and parsing them each take long enough.
    if (withLarge && stored.wdos.some((wdo) => wdo.overflowCount > LARGE_OVERFLOW)) await setImmediate();
    const bare = await this.withoutData(stored.record);
    try {
      return { ...bare, ...(await withPauses(decode(stored, bare.process, withLarge))) };
    } catch (error) {
      throw asCodedError(error);
    }
  }

  async withoutData(record: InstanceRecord): Promise<Snapshot> {
    const version = await this.#versions.byId(record.versionId);
    return { record, version, process: await this.#versions.process(version), data: {}, overflow: {} };
  }
}
