/** A set of whole numbers, as rising ranges that do not touch. `to` is not in its range. */
export type Ranges = readonly (readonly [from: number, to: number])[];

export const has = (ranges: Ranges, number: number): boolean =>
  ranges.some(([from, to]) => from <= number && number < to);

export const sizeOf = (ranges: Ranges): number => ranges.reduce((sum, [from, to]) => sum + to - from, 0);

export const only = (number: number): Ranges => [[number, number + 1]];

export function without(ranges: Ranges, number: number): Ranges {
  return ranges.flatMap(([from, to]) =>
    (
      [
        [from, Math.min(to, number)],
        [Math.max(from, number + 1), to],
      ] as const
    ).filter(([start, end]) => start < end),
  );
}

export function union(...all: Ranges[]): Ranges {
  const merged: [number, number][] = [];
  for (const [from, to] of all.flat().sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else if (from < to) merged.push([from, to]);
  }
  return merged;
}
