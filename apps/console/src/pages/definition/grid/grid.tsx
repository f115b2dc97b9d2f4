import type { Column, Definition, Diagnostic, RowObject } from "@actiontable/schema";
import {
  Fragment,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { pagingAt } from "../../../parts/pager.tsx";
import type { Edit } from "../draft.ts";
import { Finding } from "../findings.tsx";
import type { Outcome } from "../notices.tsx";
import { CellEditor, type Ending, hasBoxes } from "./cell-editor.tsx";
import { useClipboard } from "./clipboard.ts";
import { columnsOf, isCode, textOf } from "./columns.ts";
import { cleared, moved, rowLike, withCells } from "./row-edits.ts";
import { areaOf, only, type Place, type Selection, stepOf, stepped, tabbed } from "./selection.ts";
import { CellText, PAGE_ROWS, TableFrame } from "./table.tsx";
import { rowCommandFor, type RowCommands, Toolbar } from "./toolbar.tsx";

interface GridProps {
  definition: Definition;
  diagnostics: readonly Diagnostic[];
  /** Each time that it is another object, its cell gets the keyboard. */
  sought: Diagnostic | undefined;
  edit: Edit;
  cancel(burst: string): void;
  onOutcome(outcome: Outcome): void;
}

const NONE: Diagnostic[] = [];
let edits = 0;

/** The table, edited like a spreadsheet. */
export function Grid({ definition, diagnostics, sought, edit, cancel, onOutcome }: GridProps): ReactNode {
  const rows = definition.actionTable;
  const [table, cell] = [useRef<HTMLTableElement>(null), useRef<HTMLTableCellElement>(null)];
  const [wanted, setSelection] = useState<Selection>(only({ row: 0, column: "Caption" }));
  const [editing, setEditing] = useState<{ burst: string; original: string }>();
  const [showsAll, setShowsAll] = useState(false);
  /** Whether the selected cell is to get the keyboard once it is drawn, and whether Tab may then leave the table. */
  const [takesFocus, letsGo] = [useRef(false), useRef(false)];
  const shown = columnsOf(rows, diagnostics, showsAll ? "all" : [wanted.focus.column, wanted.anchor.column]);
  const [focus, anchor] = [wanted.focus, wanted.anchor].map((place) => stepped(place, [0, 0], rows.length, shown)) as [
    Place,
    Place,
  ];
  const area = areaOf({ ...wanted, focus, anchor }, shown);
  const findingsByRow = useMemo(() => Map.groupBy(diagnostics, ({ row }) => row), [diagnostics]);
  const ofFocus = useMemo(
    () => findingsByRow.get(focus.row + 1)?.filter(({ column }) => column === focus.column) ?? NONE,
    [findingsByRow, focus.row, focus.column],
  );

  function select(selection: Selection): void {
    takesFocus.current = true;
    setEditing(undefined);
    setSelection(selection);
  }
  useLayoutEffect(() => {
    if (!takesFocus.current || editing) return;
    takesFocus.current = false;
    cell.current?.focus({ preventScroll: true });
    cell.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  const lastSought = useRef<Diagnostic>(undefined);
  useLayoutEffect(() => {
    if (sought?.row && sought !== lastSought.current)
      select(only({ row: sought.row - 1, column: sought.column ?? "Caption" }));
    lastSought.current = sought;
  });

  const setRows = (actionTable: readonly RowObject[], burst?: string): void => edit({ actionTable }, burst);
  const setText = (text: string, burst: string): void =>
    setRows(withCells(rows, focus.row, [{ [focus.column]: text }]), burst);
  const { first, end, buttons } = pagingAt(
    focus.row,
    (row) => select(only({ ...focus, row })),
    rows.length,
    PAGE_ROWS,
    "Rows",
  );
  useClipboard({ table, rows, shown, area, setRows, onOutcome });

  function rearrange(next: readonly RowObject[], from: number, count: number = 1): void {
    setRows(next);
    select({ ...wanted, anchor: { ...anchor, row: from + count - 1 }, focus: { ...focus, row: from } });
  }
  const insertAt = (row: number): void => (
    setRows(rows.toSpliced(row, 0, rowLike(rows[row] ?? rows.at(-1)))),
    select(only({ row, column: "Caption" }))
  );
  const size = area.end - area.first;
  const moveTo = (to: number): unknown =>
    to >= 0 && to + size <= rows.length && rearrange(moved(rows, area, to), to, size);
  const commands: RowCommands = {
    add: () => insertAt(rows.length),
    insert: () => insertAt(area.first),
    duplicate: () =>
      rearrange(
        [
          ...rows.slice(0, area.end),
          ...rows.slice(area.first, area.end).map((row) => ({ ...row, ID: "" })),
          ...rows.slice(area.end),
        ],
        area.end,
        size,
      ),
    remove: () => rearrange(rows.toSpliced(area.first, size), area.first),
    moveUp: () => moveTo(area.first - 1),
    moveDown: () => moveTo(area.first + 1),
  };

  function begin(typed?: string): void {
    const burst = `cell ${++edits}`;
    setSelection(only(focus));
    setEditing({ burst, original: textOf(rows[focus.row], focus.column) });
    if (typed !== undefined && !hasBoxes(focus.column)) setText(typed, burst);
  }
  function finish(ending: Ending): void {
    if (ending === "cancel" && editing) cancel(editing.burst);
    if (ending === "away") return setEditing(undefined);
    const next =
      ending === "next" || ending === "previous"
        ? tabbed(focus, ending === "next" ? 1 : -1, rows.length, shown)
        : undefined;
    select(only(next ?? stepped(focus, [Number(ending === "down"), 0], rows.length, shown)));
  }

  /** False if the key is not the table's. */
  function takeKey(event: KeyboardEvent): unknown {
    const { key, shiftKey } = event;
    const withControl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const [command, step] = [rowCommandFor(event), event.altKey ? undefined : stepOf(key, withControl)];
    const next = key === "Tab" && !letsGo.current && tabbed(focus, shiftKey ? -1 : 1, rows.length, shown);
    if (key !== "Shift") letsGo.current = key === "Escape";
    if (command) return (commands[command](), true);
    if (next) return select(only(next));
    if (step)
      return select(
        shiftKey
          ? { ...wanted, focus: stepped(focus, step, rows.length, shown) }
          : only(stepped(focus, step, rows.length, shown)),
      );
    if (key === " " && shiftKey) return select({ ...wanted, isWholeRows: true });
    if (key === "a" && withControl)
      return select({ focus: { ...focus, row: 0 }, anchor: { ...focus, row: rows.length - 1 }, isWholeRows: true });
    if (key === "Delete" || key === "Backspace") return setRows(cleared(rows, area));
    if (key === "Enter" || key === "F2") return begin();
    // An accent or a syllable that is being composed goes on in the editor.
    if (key === "Dead" || key === "Process") return (begin(""), false);
    return key.length === 1 && !withControl && begin(key);
  }
  function point(event: MouseEvent, place: Place, isWholeRows?: boolean): void {
    const isDragging = event.type === "mouseenter";
    if (event.buttons !== 1 || (isDragging && (editing || !table.current?.contains(document.activeElement)))) return;
    event.preventDefault();
    if (isDragging) return select({ ...wanted, focus: place });
    const isAgain = !isWholeRows && !event.shiftKey && event.currentTarget === document.activeElement;
    if (isAgain) begin();
    else select({ focus: place, anchor: event.shiftKey ? anchor : place, isWholeRows });
  }

  function cellAt(row: number, column: Column, findings: readonly Diagnostic[]): ReactNode {
    const isFocus = row === focus.row && column === focus.column;
    const text = textOf(rows[row], column);
    const at = findings.findIndex((found) => found.column === column);
    const onPoint = (event: MouseEvent): unknown => (isFocus && editing) || point(event, { row, column });
    return (
      <td
        key={column}
        ref={isFocus ? cell : undefined}
        tabIndex={isFocus ? 0 : -1}
        data-cell={`${row + 1} ${column}`}
        className={[isCode(column) && "code", findings[at]?.severity, isFocus && "focus"].filter(Boolean).join(" ")}
        aria-selected={row >= area.first && row < area.end && area.columns.includes(column)}
        aria-invalid={findings[at]?.severity === "error" || undefined}
        aria-describedby={at < 0 ? undefined : `finding-${row}-${at}`}
        onMouseDown={onPoint}
        onMouseEnter={onPoint}
        onKeyDown={(event) =>
          !editing && event.target === event.currentTarget && takeKey(event) !== false && event.preventDefault()
        }
      >
        {isFocus && editing ? (
          <CellEditor
            {...{ definition, column, text, cell }}
            label={`Row ${row + 1}, ${column}`}
            original={editing.original}
            diagnostics={ofFocus}
            onChange={(next) => setText(next, editing.burst)}
            onEnd={finish}
          />
        ) : (
          <CellText column={column} text={text} />
        )}
      </td>
    );
  }

  const selected =
    rows.length === 0 ? undefined : size === 1 ? `row ${area.end}` : `rows ${area.first + 1} to ${area.end}`;
  return (
    <>
      <Toolbar {...{ commands, selected, showsAll, setShowsAll }}>{buttons}</Toolbar>
      <TableFrame
        ref={table}
        columns={shown}
        role="grid"
        aria-label="Rows"
        aria-multiselectable
        aria-describedby="grid-help"
      >
        {rows.slice(first, end).map((_row, offset) => {
          const row = first + offset;
          const findings = findingsByRow.get(row + 1) ?? NONE;
          const onPoint = (event: MouseEvent): void => point(event, { row, column: "Caption" }, true);
          return (
            <Fragment key={row}>
              <tr>
                <th scope="row" onMouseDown={onPoint} onMouseEnter={onPoint}>
                  {row + 1}
                </th>
                {shown.map((column) => cellAt(row, column, findings))}
              </tr>
              {findings.map((diagnostic, at) => (
                <tr key={at}>
                  <td colSpan={shown.length + 1}>
                    <Finding diagnostic={diagnostic} id={`finding-${row}-${at}`} />
                  </td>
                </tr>
              ))}
            </Fragment>
          );
        })}
      </TableFrame>
      <footer id="grid-help" className="muted wide-only">
        <small>
          Type, or press Enter, to edit a cell. Copy and paste work as in Excel. Escape and then Tab leaves the table.
        </small>
      </footer>
    </>
  );
}
