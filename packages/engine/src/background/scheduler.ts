import { inCleanContext } from "../clean-context.ts";
import type { Context } from "../context.ts";
import type { Claimed, Eligible, WorkQueue } from "../store/work-queries.ts";
import type { Version } from "../versions.ts";
import { EARLIEST, Shares } from "./shares.ts";

/** Which versions' work is meant. */
export type Among = (version: Version) => boolean;
const ALL: Among = () => true;

/** One kind of background work. */
export interface Worker<Item extends Claimed> {
  queue: WorkQueue<Item>;
  /** How many instances are worked on at once. */
  capacity: number;
  /** How long a claim outlives this process. */
  claimMs: number;
  /** It runs a version's cells, so it is left to a process that has that version's plugins. */
  needsPlugins: boolean;
  /** One instance's items do not wait for each other, and `capacity` counts items. */
  isParallel?: boolean;
  /** `capacity` is a promise to the host, which holds however slow the work is. */
  isBounded?: boolean;
  /** `leave` gives up its place early, while it stores what it has done. */
  run(item: Item, leave: () => void): Promise<void>;
}

/** The claimed work of one instance, which runs in order. */
interface Piece<Item> {
  versionId: number;
  left: Item[];
  isStalled: boolean;
  done?: Promise<void>;
}

const STALL_MS = 1000;
/** Stalled pieces leave their places to others, until this many times the capacity are running. */
const MAX_OVERBOOKING = 16;
/** A version with this many stalled pieces gets no more, so that the other versions' work is not held up. */
const STALLED_PER_VERSION = 32;
const STALLED_PER_TENANT = 128;
/** A timer that is always due again before it has been handled would keep `drain` going for ever. */
const MAX_ROUNDS = 100_000;

/**
 * Claims due work, keeps its claims alive, and shares its places fairly between tenants and definitions. In between it sleeps until
 * the next is due, or it is time to poll. Once `givingUp` aborts, it begins nothing further.
 */
export class Scheduler<Item extends Claimed = Claimed> {
  readonly #context: Context;
  readonly #worker: Worker<Item>;
  readonly #givingUp: AbortSignal;
  /** By instance, or for parallel work, by item. */
  readonly #running = new Map<string, Piece<Item>>();
  readonly #shares = new Shares();
  #stalled = 0;
  /** Places that are promised to a claim or a commit under way, less those that running work has left. */
  #promised = 0;
  /** The last round found more due than there was room for. */
  #hasBacklog = false;
  #isLooping = false;
  #round: Promise<void> | undefined;
  #needsAnotherRound = false;
  #alarm: NodeJS.Timeout | undefined;
  #alarmAt = Infinity;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(context: Context, worker: Worker<Item>, givingUp: AbortSignal) {
    this.#context = context;
    this.#worker = worker;
    this.#givingUp = givingUp;
  }

  async nextDueAt(among: Among = ALL): Promise<number | undefined> {
    await this.#context.versions.refresh();
    return this.#worker.queue.nextDueAt(this.#eligible(among, EARLIEST));
  }

  startLoop(): void {
    this.#isLooping = true;
    this.notify(this.#context.now());
  }

  /** This process has just stored work that is due at `at`. */
  notify(at: number): void {
    if (!this.#isLooping || at >= this.#alarmAt) return;
    clearTimeout(this.#alarm);
    const { now, settings } = this.#context;
    // Never longer than one poll: the clock may step, and setTimeout cannot count beyond 24 days.
    const delay = Math.max(0, Math.min(at - now(), settings.pollMs));
    this.#alarmAt = now() + delay;
    this.#alarm = setTimeout(() => {
      this.#alarmAt = Infinity;
      this.#loopRound();
    }, delay);
  }

  /**
   * Keeps a place for work that this process is about to store, and gives the time until which to store it as claimed.
   * That saves the claim's commit. Undefined if it has to queue, so that it cannot go ahead of work that is waiting.
   */
  reserve(): number | undefined {
    if (!this.#isLooping || !this.#worker.isParallel || this.#hasBacklog || this.#room() <= 0) return undefined;
    this.#promised++;
    return Date.now() + this.#worker.claimMs;
  }

  /** Starts work that had places kept for it, or frees them if its commit failed. */
  takeReserved(items: Item[], isStored: boolean): void {
    this.#promised -= items.length;
    if (isStored) inCleanContext(() => this.#start(items));
  }

  /** Resolves when nothing is due or running any more, and tells whether anything was. */
  async drain(among: Among = ALL): Promise<boolean> {
    let wasBusy = false;
    for (let rounds = 0; rounds < MAX_ROUNDS && !this.#givingUp.aborted; rounds++) {
      wasBusy ||= rounds > 0 || this.#running.size > 0;
      await this.#settled();
      const { started } = await this.#fill(among);
      if (started === 0 && this.#running.size === 0 && !this.#round) break;
    }
    return wasBusy;
  }

  /** Resolves when the work under way has ended. With `finish`, one more round first takes what is due. */
  async stop(finish: boolean): Promise<void> {
    const wasLooping = this.#isLooping;
    this.#isLooping = false;
    clearTimeout(this.#alarm);
    await this.#settled();
    if (finish && wasLooping) await this.#fill().catch(this.#context.settings.onError);
    await this.#settled();
  }

  async #settled(): Promise<void> {
    await this.#round;
    await Promise.all(this.#running.values().map(({ done }) => done));
    // What has just ended may have started more.
    if (!this.#isLooping && this.#running.size > 0) await this.#settled();
  }

  #room(): number {
    const [{ size }, { capacity }] = [this.#running, this.#worker];
    return Math.min(capacity - size + this.#stalled - this.#promised, capacity * MAX_OVERBOOKING - size);
  }

  #eligible(among: Among, dueFrom: number): Eligible {
    const { all } = this.#context.versions;
    const stalled = [...this.#running.values()].flatMap(({ isStalled, versionId }) =>
      isStalled ? (all[versionId - 1] as Version) : [],
    );
    const [byVersion, byTenant] = [
      Map.groupBy(stalled, (version) => version),
      Map.groupBy(stalled, (version) => version.tenant || null),
    ];
    const isExcluded = (version: Version): unknown =>
      !among(version) ||
      (this.#worker.needsPlugins && version.missingPlugin) ||
      (byVersion.get(version)?.length ?? 0) >= STALLED_PER_VERSION ||
      (byTenant.get(version.tenant)?.length ?? 0) >= STALLED_PER_TENANT;
    return {
      lastVersion: all.length,
      excludedVersions: all.filter(isExcluded).map(({ id }) => id),
      busyInstances: this.#worker.isParallel ? [] : [...this.#running.keys()],
      dueFrom,
    };
  }

  #loopRound(): void {
    this.#needsAnotherRound = this.#round !== undefined;
    if (this.#round || !this.#isLooping) return;
    const { now, settings } = this.#context;
    this.#round = this.#fill()
      .then(({ nextAt }) => (nextAt !== undefined && nextAt > now() ? nextAt : undefined), settings.onError)
      .then((nextAt) => {
        this.#round = undefined;
        this.notify(nextAt ?? now() + settings.pollMs);
        if (this.#needsAnotherRound) this.#loopRound();
      });
  }

  /** Looks before it claims, so that an idle engine only ever reads. */
  async #fill(among: Among = ALL): Promise<{ started: number; nextAt?: number | undefined }> {
    const { queue, claimMs } = this.#worker;
    const { versions } = this.#context;
    const nextAt = await this.nextDueAt(among);
    const now = this.#context.now();
    this.#hasBacklog = nextAt !== undefined && nextAt <= now;
    if (!this.#hasBacklog || this.#room() <= 0) return { started: 0, nextAt };
    const shares = this.#shares.next();
    let started = 0;
    for (const [at, share] of shares.entries()) {
      const room = Math.ceil(this.#room() / (shares.length - at));
      if (room <= 0) break;
      const eligible = this.#eligible((version) => among(version) && share.admits(version), share.dueFrom);
      const hasAny = eligible.excludedVersions.length < eligible.lastVersion;
      this.#promised += room;
      const items = await Promise.resolve(hasAny ? queue.claim(eligible, now, room, claimMs) : []).finally(
        () => (this.#promised -= room),
      );
      this.#shares.record(share, items, items.length === room, now, versions.all);
      inCleanContext(() => this.#start(items));
      started += items.length;
    }
    this.#hasBacklog = this.#room() <= 0;
    const wasPartial = shares.some(({ party }) => party !== undefined);
    if (started === 0 && wasPartial && this.#room() > 0) return this.#fill(among);
    // More may be due, and only another round can tell.
    if (started > 0 && this.#room() > 0) this.#needsAnotherRound = true;
    return { started };
  }

  #keyOf({ id, instance_id }: Item): string {
    return this.#worker.isParallel ? id : instance_id;
  }

  #start(items: Item[]): void {
    const { queue, claimMs, isParallel, isBounded } = this.#worker;
    const pieces: Piece<Item>[] = [];
    for (const item of items.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
      // Two rounds may have claimed for one instance at the same time.
      const running = this.#running.get(this.#keyOf(item));
      if (running && !isParallel) running.left.push(item);
      if (running) continue;
      const piece: Piece<Item> = { versionId: item.version_id, left: [item], isStalled: false };
      this.#running.set(this.#keyOf(item), piece);
      pieces.push(piece);
    }
    if (pieces.length === 0) return;
    const stalling = isBounded
      ? undefined
      : setTimeout(() => {
          for (const piece of pieces.filter(({ left }) => left.length > 0))
            this.#stalled += Number((piece.isStalled = true));
          this.#loopRound();
        }, STALL_MS);
    this.#heartbeat ??= setInterval(() => {
      const claimed = [...this.#running.values()].flatMap(({ left }) => left);
      queue.extendClaims(claimed, claimMs).catch(this.#context.settings.onError);
    }, claimMs / 3);
    void Promise.all(pieces.map((piece) => (piece.done = this.#run(piece)))).then(() => clearTimeout(stalling));
  }

  async #run(piece: Piece<Item>): Promise<void> {
    const { queue, run, capacity, isBounded, isParallel } = this.#worker;
    let hasLeft = false;
    const leave = (): void => {
      if (hasLeft) return;
      hasLeft = true;
      this.#promised--;
      if (this.#hasBacklog) this.#loopRound();
    };
    const { left } = piece;
    const key = this.#keyOf(left[0] as Item);
    try {
      for (; left[0] && !this.#givingUp.aborted; left.shift()) await run(left[0], leave);
      if (left.length > 0) await queue.extendClaims(left, 0);
    } catch (error) {
      // Work that `close` cut short is left for the next engine, and any other for when its claim has lapsed.
      if ((error as { code?: string } | null)?.code !== "CLOSED") this.#context.settings.onError(error);
    }
    left.length = 0;
    this.#running.delete(key);
    if (piece.isStalled) this.#stalled--;
    if (hasLeft) this.#promised++;
    if (this.#running.size === 0) this.#heartbeat = void clearInterval(this.#heartbeat);
    // Other work may have been waiting for this very instance.
    if ((this.#hasBacklog || !isParallel) && (isBounded || this.#room() >= capacity / 2)) this.#loopRound();
  }
}
