import { type ChildProcess, spawn } from "node:child_process";

import type { Socket } from "node:net";
import { constants, setPriority } from "node:os";
import { childMain } from "../installation.ts";
import { type Frame, onFrame, toLine } from "./channel.ts";
import { type Reached, readProgress } from "./progress.ts";
import {
  CHANNEL_FD,
  type ChildSettings,
  type Fault,
  type ChildResponse,
  REPORT,
  REPORT_FD,
  type ChildRequest,
} from "./protocol.ts";

const STDERR_FD = 2;
const NODE_FLAGS = [
  "--no-node-snapshot",
  // Otherwise a large table would be compiled again on some transition's time.
  "--no-flush-bytecode",
  // The two middle compilers double the memory of each isolate.
  "--no-sparkplug",
  "--no-maglev",
  // Almost nothing outlives a call, so a larger nursery would only hold more garbage.
  "--max-semi-space-size=4",
];

export interface Death {
  fault: Fault;
  detail: string;
  progress: Reached;
  /** False if it ended by itself, as it does when it cannot load isolated-vm. */
  wasKilled: boolean;
}

export interface ChildListener {
  answered(response: Frame<ChildResponse>): void;
  died(death: Death): void;
}

/** One child process. It never keeps the host alive. */
export class Child {
  readonly ended: Promise<void>;
  readonly #process: ChildProcess;

  constructor(settings: ChildSettings, listener: ChildListener) {
    const main = childMain();
    const child = (this.#process = spawn(process.execPath, [...NODE_FLAGS, main, JSON.stringify(settings)], {
      env: {},
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    }));
    let report = "";
    let errors = "";
    this.#pipe(REPORT_FD)
      ?.setEncoding("utf8")
      .on("data", (chunk) => {
        report += chunk;
        report = report.slice(report.lastIndexOf(REPORT.job) + 1);
      });
    child.stderr?.on("data", (chunk) => (errors = (errors + chunk).slice(0, 2000)));
    const channel = this.#pipe(CHANNEL_FD);
    if (channel) onFrame(channel, listener.answered);
    // A failed write means that the child is dying, which `close` reports.
    channel?.on("error", () => {});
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

  standBack(): void {
    if (this.pid) setPriority(this.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  }

  send(request: Frame<ChildRequest>): void {
    this.#pipe(CHANNEL_FD)?.write(toLine(request));
  }

  kill(): Promise<void> {
    this.#holdHost("ref");
    this.#process.kill("SIGKILL");
    return this.ended;
  }

  /** There is none if the process could not be started. */
  #pipe(descriptor: number): Socket | undefined {
    return this.#process.stdio?.[descriptor] as Socket | undefined;
  }

  #holdHost(method: "ref" | "unref"): void {
    this.#process[method]();
    for (const descriptor of [STDERR_FD, CHANNEL_FD, REPORT_FD]) this.#pipe(descriptor)?.[method]();
  }
}
