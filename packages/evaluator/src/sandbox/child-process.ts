import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { type Reached, readProgress } from "./progress.ts";
import { type CallResult, type ChildSettings, type Fault, REPORT, REPORT_FD, type Request } from "./protocol.ts";

const NODE_FLAGS = [
  "--no-node-snapshot",
  // Otherwise a large table would be compiled again on some transition's time.
  "--no-flush-bytecode",
  // The two middle compilers double the memory of each isolate.
  "--no-sparkplug",
  "--no-maglev",
];

export interface Death {
  fault: Fault;
  detail: string;
  progress: Reached;
  /** False if it ended by itself, as it does when it cannot load isolated-vm. */
  wasKilled: boolean;
}

export interface ChildListener {
  answered(results: CallResult[]): void;
  died(death: Death): void;
}

/** One child process. It never keeps the host alive. */
export class Child {
  readonly ended: Promise<void>;
  readonly #process: ChildProcess;

  constructor(settings: ChildSettings, listener: ChildListener) {
    const child = (this.#process = fork(createRequire(import.meta.url).resolve("#child"), [JSON.stringify(settings)], {
      env: {},
      execArgv: NODE_FLAGS,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc", "pipe"],
    }));
    let report = "";
    let errors = "";
    (child.stdio?.[REPORT_FD] as Socket | undefined)?.setEncoding("utf8").on("data", (chunk) => {
      report += chunk;
      report = report.slice(report.lastIndexOf(REPORT.job) + 1);
    });
    child.stderr?.on("data", (chunk) => (errors = (errors + chunk).slice(0, 2000)));
    child.on("message", (results) => listener.answered(results as CallResult[]));
    child.on("error", (error) => (errors ||= error.message));
    this.ended = new Promise((resolve) => {
      child.once("close", (_code, signal) => {
        const { marks, notes } = readProgress(report);
        const ranOut =
          marks.includes(REPORT.memory) || /out of memory|is_heap_oom|invalid (size|array length)|OOM/i.test(errors);
        const fault = marks.includes(REPORT.timeout) ? "timeout" : ranOut ? "memory" : "crash";
        const progress = { marks: marks.replace(REPORT.timeout, "").replace(REPORT.memory, ""), notes };
        listener.died({ fault, progress, detail: signal ?? errors, wasKilled: signal !== null || fault !== "crash" });
        resolve();
      });
    });
    this.#holdHost("unref");
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  send(request: Request): void {
    // A failed write means that the child is dying, which `close` reports.
    this.#process.send?.(request, () => {});
  }

  kill(): Promise<void> {
    this.#holdHost("ref");
    this.#process.kill("SIGKILL");
    return this.ended;
  }

  #holdHost(method: "ref" | "unref"): void {
    const child = this.#process;
    for (const handle of [child, child.channel, child.stderr as Socket, child.stdio?.[REPORT_FD] as Socket])
      handle?.[method]();
  }
}
