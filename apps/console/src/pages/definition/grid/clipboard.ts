import { cellsFromText, cellsToText, type Column, type RowObject, toRows } from "@actiontable/schema";
import { type RefObject, useEffect, useEffectEvent } from "react";
import type { Outcome } from "../notices.tsx";
import { cleared, withCells } from "./row-edits.ts";
import type { Area } from "./selection.ts";

interface Sheet {
  table: RefObject<HTMLElement | null>;
  rows: readonly RowObject[];
  shown: readonly Column[];
  area: Area;
  setRows(rows: readonly RowObject[]): void;
  onOutcome(outcome: Outcome): void;
}

function paste({ rows, shown, area, setRows, onOutcome }: Sheet, text: string): void {
  const fromHere = shown.slice(shown.findIndex((column) => area.columns.includes(column)));
  const { rows: cells, leftOut } = cellsFromText(text, fromHere);
  const [single, more] = Object.values(cells[0] ?? {});
  // One value fills all that is selected.
  const filling =
    cells.length === 1 && single !== undefined && more === undefined && area.columns.length < shown.length;
  const filled = Object.fromEntries(area.columns.map((column) => [column, single]));
  setRows(withCells(rows, area.first, filling ? Array.from({ length: area.end - area.first }, () => filled) : cells));
  if (leftOut.length > 0)
    onOutcome({ error: new Error(`Pasted without ${leftOut.join(", ")}, which the table has no column for.`) });
}

/** Copy, cut and paste, as with a spreadsheet, while a cell has the keyboard and is not being edited. */
export function useClipboard(sheet: Sheet): void {
  const handle = useEffectEvent((event: ClipboardEvent) => {
    const { table, rows, area, setRows, onOutcome } = sheet;
    if (
      !event.clipboardData ||
      !table.current?.contains(document.activeElement) ||
      !document.activeElement?.matches("td")
    )
      return;
    event.preventDefault();
    try {
      if (event.type === "paste") return paste(sheet, event.clipboardData.getData("text/plain"));
      event.clipboardData.setData("text/plain", cellsToText(toRows(rows.slice(area.first, area.end)), area.columns));
      if (event.type === "cut") setRows(cleared(rows, area));
    } catch (error) {
      onOutcome({ error: error as Error });
    }
  });
  useEffect(() => {
    const controller = new AbortController();
    for (const type of ["copy", "cut", "paste"] as const)
      document.addEventListener(type, (event) => handle(event), controller);
    return () => controller.abort();
  }, []);
}
