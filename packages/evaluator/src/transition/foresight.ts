import type { TransitionInput } from "./types.ts";

// Events on one instance each depend on the one before, and would cross into the sandbox one by one. So the sandbox runs
// them ahead, guessing each one's input. A result is used only if the real input turns out to be the very same.

/** An event's run, made ahead of its turn. */
export interface Foreseen {
  seed: number;
  /** The parts of its input, as `restOf` and `startOf` give them. */
  rest: string;
  start: unknown;
  /** From the sandbox, and not yet checked. */
  result: unknown;
}

/** The part of an input that earlier events can change. */
export function startOf({ state, data, previous, access }: TransitionInput): string {
  return JSON.stringify([state, data, previous, access]);
}

export function restOf(input: TransitionInput): Omit<TransitionInput, "state" | "data"> {
  const { state: _state, data: _data, previous: _previous, access: _access, ...rest } = input;
  return rest;
}

export function fits({ rest, start }: Foreseen, input: TransitionInput): boolean {
  return start === startOf(input) && rest === JSON.stringify(restOf(input));
}
