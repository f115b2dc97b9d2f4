import { CONTEXT_MB, type Home, type Program } from "./protocol.ts";

/** A program's code and table take about this much for each character of their text. */
const BYTES_PER_CHARACTER = 12;

const megabytesOf = ({ source, layout }: Program): number =>
  (BYTES_PER_CHARACTER * (source.length + layout.length)) / 2 ** 20;

export function ownHome(program: Program): Home {
  return { id: program.id, language: program.language, programMb: Math.ceil(megabytesOf(program)) };
}

/** Fills one isolate after another with programs. An isolate costs 5 MB and 4 ms, and a program in it a few hundredths of that. */
export class SharedHomes {
  readonly #programMb: number;
  readonly #homes = new WeakMap<Program, Home>();
  readonly #filling = new Map<Program["language"], { home: Home; freeMb: number; tenants: Set<string> }>();
  /** Below zero, apart from the programs' own ids. */
  #lastId = 0;

  constructor(memoryMb: number) {
    this.#programMb = Math.ceil(memoryMb / 2);
  }

  of(program: Program): Home {
    let home = this.#homes.get(program);
    if (!home) this.#homes.set(program, (home = this.#place(program)));
    return home;
  }

  #place(program: Program): Home {
    const { language, tenant } = program;
    const megabytes = megabytesOf(program);
    if (megabytes > this.#programMb / 8) return ownHome(program);
    let filling = this.#filling.get(language);
    if (!filling || filling.freeMb < megabytes) {
      filling = {
        home: { id: --this.#lastId, language, programMb: this.#programMb },
        freeMb: this.#programMb,
        tenants: new Set(),
      };
      this.#filling.set(language, filling);
    }
    filling.freeMb -= megabytes + (filling.tenants.has(tenant) ? 0 : CONTEXT_MB);
    filling.tenants.add(tenant);
    return filling.home;
  }
}
