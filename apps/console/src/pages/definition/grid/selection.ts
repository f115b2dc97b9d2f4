import { type Column, COLUMNS } from "@actiontable/schema/model";
import { PAGE_ROWS } from "./table.tsx";

/** `row` counts from 0. */
export interface Place {
  row: number;
  column: Column;
}

export interface Selection {
  /** The cell that has the keyboard. */
  focus: Place;
  /** The opposite corner. */
  anchor: Place;
  /** With the columns that are not shown. */
  isWholeRows?: boolean | undefined;
}

export interface Area {
  /** From `first` up to, and without, `end`. */
  first: number;
  end: number;
  columns: readonly Column[];
}

export const only = (place: Place): Selection => ({ focus: place, anchor: place });

export function areaOf({ focus, anchor, isWholeRows }: Selection, shown: readonly Column[]): Area {
  const [left = 0, right = 0] = [focus, anchor].map(({ column }) => shown.indexOf(column)).sort((a, b) => a - b);
  const columns = isWholeRows ? COLUMNS : shown.slice(left, right + 1);
  return { first: Math.min(focus.row, anchor.row), end: Math.max(focus.row, anchor.row) + 1, columns };
}

/** So many rows down and columns to the right, as far as the table goes. */
export function stepped(
  { row, column }: Place,
  [down, right]: readonly [number, number],
  length: number,
  shown: readonly Column[],
): Place {
  const within = (index: number, size: number): number => Math.max(0, Math.min(index, size - 1));
  return {
    row: within(row + down, length),
    column: shown[within(shown.indexOf(column) + right, shown.length)] as Column,
  };
}

/** Tab goes on in the next row. Undefined past either end of the table. */
export function tabbed(
  { row, column }: Place,
  step: number,
  length: number,
  shown: readonly Column[],
): Place | undefined {
  const index = row * shown.length + shown.indexOf(column) + step;
  if (index < 0 || index >= length * shown.length) return undefined;
  return { row: Math.floor(index / shown.length), column: shown[index % shown.length] as Column };
}

/** The way that a key leads, as in a spreadsheet. */
export function stepOf(key: string, withControl: boolean): [down: number, right: number] | undefined {
  const far = withControl ? Infinity : 1;
  const toCorner = withControl ? Infinity : 0;
  const steps: Record<string, [number, number]> = {
    ArrowUp: [-far, 0],
    ArrowDown: [far, 0],
    ArrowLeft: [0, -far],
    ArrowRight: [0, far],
    Home: [-toCorner, -Infinity],
    End: [toCorner, Infinity],
    PageUp: [-PAGE_ROWS / 10, 0],
    PageDown: [PAGE_ROWS / 10, 0],
  };
  return steps[key];
}
