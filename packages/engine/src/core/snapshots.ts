import { asCodedError, type Data, type ErrandResult } from "@actiontable/evaluator";
import { joinRecords, readXml, RECORD_LENGTH, type Sliced, WdoError, withPauses } from "@actiontable/wdo";
import { LRUCache } from "lru-cache";
import { andThen } from "../and-then.ts";
import type { InstanceLoader, NamedOverflow } from "../store/instance-loader.ts";
import { type DataRecord, dataRecordsIn, recordOf } from "../store/records.ts";
import type { InstanceRow } from "../store/tables.ts";
import type { Version, Versions } from "../versions.ts";
import { isLarge, type Snapshot } from "./snapshot.ts";

/** A snapshot that is, or was, in the database. */
export interface Stored extends Snapshot {
  row: InstanceRow;
}

/** Which of the large WDOs to load. With `all` nothing is left unloaded, and damage is `WDO_CORRUPT`. */
export type Wanted = "none" | "indexed" | "all";

const isWanted = (wanted: Wanted, { indexing }: Version, name: string, record: DataRecord | undefined): boolean =>
  !isLarge(record) || wanted === "all" || (wanted === "indexed" && indexing.wdos.includes(name));

/** Few, so that they die young. A larger cache costs the garbage collector more than it saves the database. */
const CACHED_INSTANCES = 256;
const CACHED_CHARACTERS = 48 * 2 ** 20;

function decode(
  instanceId: string,
  name: string,
  record: DataRecord | undefined,
  all: readonly NamedOverflow[],
): Sliced<Data[string]> {
  const { piece = null, overflowCount = 0, checksum = 0 } = record ?? {};
  const overflow = all.filter((each) => each.name === name);
  const join = (): string => joinRecords({ instanceId, name, piece, overflowCount, checksum, overflow });
  return isLarge(record) ? decodeLarge(join) : readXml(join());
}

function* decodeLarge(join: () => string): Sliced<Data[string]> {
  yield;
  const xml = join();
  yield;
  return yield* readXml(xml);
}

/** What cannot be read stays unloaded, so that only those who need it meet its damage. */
function* withData(bare: Stored, wanted: Wanted, overflow: readonly NamedOverflow[]): Sliced<Stored> {
  const { record, version, compiled, dataRecords } = bare;
  const unloaded: string[] = [];
  for (const name of record.state === null ? [] : compiled.wdos.keys()) {
    const dataRecord = dataRecords.get(name);
    if (name === "Fields" && !dataRecord) continue;
    try {
      if (!isWanted(wanted, version, name, dataRecord)) unloaded.push(name);
      else bare.data[name] = yield* decode(record.id, name, dataRecord, overflow);
    } catch (error) {
      if (!(error instanceof WdoError)) throw error;
      if (wanted === "all") throw asCodedError(error);
      unloaded.push(name);
    }
  }
  bare.unloaded = unloaded;
  return bare;
}

/** Loads instances, and remembers those that this process wrote last. */
export class Snapshots {
  readonly #loader: InstanceLoader;
  readonly #versions: Versions;
  /** There is none in the host's transaction, which may yet be rolled back. */
  readonly #cache: LRUCache<string, Stored> | undefined;
  static #newCache = (): LRUCache<string, Stored> =>
    new LRUCache<string, Stored>({
      max: CACHED_INSTANCES,
      maxSize: CACHED_CHARACTERS,
      sizeCalculation({ row, dataRecords, unloaded }) {
        let size = row.details.length + (row.data_records?.length ?? 0);
        for (const [name, { overflowCount }] of dataRecords)
          if (!unloaded.includes(name)) size += overflowCount * RECORD_LENGTH;
        return size;
      },
    });

  constructor(loader: InstanceLoader, versions: Versions, remembers: boolean = true) {
    this.#cache = remembers ? Snapshots.#newCache() : undefined;
    this.#loader = loader;
    this.#versions = versions;
  }

  /** It may be stale, so it serves only for work that ends in a commit, which checks that the instance is unchanged. */
  remembered(id: string): Stored | undefined {
    return this.#cache?.get(id);
  }

  remember(stored: Stored): void {
    const { id, completed, state, dueAt } = stored.record;
    // An instance that has ended is unlikely to be wanted again.
    if ((completed || state === null) && dueAt === null) this.forget(id);
    else this.#cache?.set(id, stored);
  }

  forget(id: string): void {
    this.#cache?.delete(id);
  }

  /** From the database, as of one moment. */
  load(id: string, wanted: Wanted = "none"): Promise<Stored | undefined> {
    return this.#loader.row(id).then((row) => row && this.#fromRow(row, wanted, [], []));
  }

  /** `overflow` holds the records of the WDOs that `fetched` names. */
  #fromRow(
    row: InstanceRow,
    wanted: Wanted,
    fetched: string[],
    overflow: NamedOverflow[],
  ): Stored | Promise<Stored | undefined> {
    const dataRecords = dataRecordsIn(row.data_records);
    return andThen(this.#versions.byId(row.version_id), (version) => {
      const names = [...fetched];
      dataRecords.forEach((record, name) => {
        if (record.overflowCount > 0 && isWanted(wanted, version, name, record) && !fetched.includes(name))
          names.push(name);
      });
      // The row comes anew with the overflow records, and by then another WDO may have grown.
      if (names.length > fetched.length)
        return this.#loader
          .withOverflow(row.id, names)
          .then((anew) => anew.row && this.#fromRow(anew.row, wanted, names, anew.overflow));
      return andThen(this.#versions.compiled(version), (compiled) => {
        const bare = { record: recordOf(row), version, compiled, data: {}, unloaded: [], dataRecords, row };
        return withPauses(withData(bare, wanted, overflow));
      });
    }) as Stored | Promise<Stored | undefined>;
  }

  /** The results since its state was entered. Undefined if it has left that state since. */
  async resultsOf({ record, unstoredResults = [] }: Snapshot): Promise<ErrandResult[] | undefined> {
    const { from = 0, to = 0, withdrawn = [] } = record.details.errands?.results ?? {};
    const unstored = unstoredResults.filter(({ position }) => position >= from);
    const end = to - unstored.length;
    const all = [...(end > from ? await this.#loader.results(record.id, from, end) : []), ...unstored];
    if (all.length !== to - from) return undefined;
    return all.filter(({ position }) => !withdrawn.includes(position)).map(({ result }) => JSON.parse(result));
  }

  /** The snapshot with these WDOs loaded. Undefined if one of them has been written since it was read. */
  async complete<Given extends Snapshot>(
    snapshot: Given,
    wanted: readonly string[] = snapshot.unloaded,
  ): Promise<Given | undefined> {
    const names = snapshot.unloaded.filter((name) => wanted.includes(name));
    if (names.length === 0) return snapshot;
    const { id } = snapshot.record;
    const { row, overflow } = await this.#loader.withOverflow(id, names);
    const now = dataRecordsIn(row?.data_records ?? null);
    if (!row || names.some((name) => now.get(name)?.checksum !== snapshot.dataRecords.get(name)?.checksum))
      return undefined;
    const data = { ...snapshot.data };
    try {
      for (const name of names) data[name] = await withPauses(decode(id, name, now.get(name), overflow));
    } catch (error) {
      throw asCodedError(error);
    }
    return { ...snapshot, data, unloaded: snapshot.unloaded.filter((name) => !names.includes(name)) };
  }
}
