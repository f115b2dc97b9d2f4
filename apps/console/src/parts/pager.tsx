import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

export interface Paging {
  /** The indexes from `first` up to, and without, `end` are shown. */
  first: number;
  end: number;
  show(index: number): void;
  /** Nothing if all fit on one page. */
  buttons: ReactNode;
}

/** For what is too long to be edited on one page. */
export function usePaging(length: number, size: number, noun: "Rows" | "Items"): Paging {
  return pagingAt(...useState(0), length, size, noun);
}

/** The page that has the index `wanted`. */
export function pagingAt(
  wanted: number,
  show: Paging["show"],
  length: number,
  size: number,
  noun: "Rows" | "Items",
): Paging {
  const first = Math.floor(Math.max(0, Math.min(wanted, length - 1)) / size) * size;
  const end = Math.min(length, first + size);
  const buttons = length > size && (
    <span className="row end grow">
      <button
        type="button"
        aria-label={`Earlier ${noun.toLowerCase()}`}
        disabled={first === 0}
        onClick={() => show(first - size)}
      >
        <ChevronLeft />
      </button>
      {noun} {first + 1} to {end} of {length}
      <button
        type="button"
        aria-label={`Later ${noun.toLowerCase()}`}
        disabled={end === length}
        onClick={() => show(end)}
      >
        <ChevronRight />
      </button>
    </span>
  );
  return { first, end, show, buttons };
}
