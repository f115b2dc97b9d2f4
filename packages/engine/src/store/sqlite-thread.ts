import { Worker } from "node:worker_threads";
import { installedFile } from "@actiontable/evaluator/installation";
import { StoreError } from "./database.ts";
import type { Commands } from "./sqlite-commit.ts";

/** A commit's results, or its error. The first answer says that the thread is ready. */
export type ThreadAnswer = boolean[] | { message: string; code: string | undefined };

export type ThreadTask = Commands[] | "checkpoint";

/** Works on a connection of its own, while the host's thread decides the next events. It takes one task at a time. */
export class SqliteThread {
  /** Settles when the task under way has let go of the database's lock. */
  working: Promise<unknown> | undefined;
  /** Settles once it is ready, or has failed to start. */
  readonly started: Promise<unknown>;
  #isReady = false;
  #isClosing = false;
  readonly #worker: Worker;
  readonly #ended: Promise<unknown>;
  #waiting: PromiseWithResolvers<boolean[]> | undefined;

  /** Null where there can be none, as under Node's permission model. */
  static start(path: string): SqliteThread | null {
    try {
      return new SqliteThread(path);
    } catch {
      return null;
    }
  }

  private constructor(path: string) {
    const main = installedFile(import.meta.url, "#sqlite-thread");
    this.#worker = new Worker(main, {
      workerData: path,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    this.#worker.on("message", (answer: ThreadAnswer) => {
      this.#isReady = true;
      if (Array.isArray(answer)) this.#waiting?.resolve(answer);
      else this.#waiting?.reject(new StoreError(Object.assign(new Error(answer.message), answer), false));
    });
    this.#worker.on("error", (error) => {
      this.#isReady = false;
      this.#waiting?.reject(new StoreError(error, true));
    });
    this.#ended = new Promise((resolve) => this.#worker.once("exit", resolve));
    this.started = Promise.race([this.#ended, new Promise((resolve) => this.#worker.once("message", resolve))]);
    // Not sooner: a commit may be waiting for the start, with nothing else to keep Node running.
    this.#worker.once("message", () => this.#isClosing || this.#worker.unref());
  }

  get isFree(): boolean {
    return this.#isReady && !this.working;
  }

  run(task: ThreadTask): Promise<boolean[]> {
    const { promise } = (this.#waiting = Promise.withResolvers());
    this.#worker.ref();
    this.#worker.postMessage(task);
    const done = (): void => {
      this.working = undefined;
      this.#worker.unref();
    };
    this.working = promise.then(done, done);
    return promise;
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    await this.working;
    this.#worker.ref();
    this.#worker.postMessage(null);
    await this.#ended;
  }
}
