import {
  CODE_COLUMNS,
  type Column,
  COLUMNS,
  describePlace,
  type Diagnostic,
  type RowObject,
} from "@actiontable/schema/model";
import { Plus, Trash2 } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { usePaging } from "../../parts/pager.tsx";

interface TableEditorProps {
  rows: readonly RowObject[];
  diagnostics: readonly Diagnostic[];
  showsAllColumns: boolean;
  /** Undefined makes the table read-only. */
  onChange: ((rows: readonly RowObject[]) => void) | undefined;
}

const PAGE_ROWS = 100;
/** In the order in which a row is read. The others are shown on request, or when they have a finding. */
const USUAL: Column[] = [
  "Caption",
  "EventType",
  "State",
  "NewState",
  "TransitionACL",
  "Condition",
  "Action",
  "EvaluationOrder",
  "ExpiryInterval",
  "CompensatingAction",
  "Flags",
];
const NEW_ROW: RowObject = { EventType: "OnChange", Condition: "true", Flags: "0" };

export function Finding({ diagnostic, id }: { diagnostic: Diagnostic; id?: string }): ReactNode {
  return (
    <p id={id} className={`finding ${diagnostic.severity}`}>
      <strong>{describePlace(diagnostic)}</strong> {diagnostic.message} <code>{diagnostic.code}</code>
    </p>
  );
}

export function TableEditor({ rows, diagnostics, showsAllColumns, onChange }: TableEditorProps): ReactNode {
  const { first, end, show, buttons } = usePaging(rows.length, PAGE_ROWS, "Rows");
  const [touched, setTouched] = useState<readonly Column[]>([]);
  const findingsByRow = Map.groupBy(diagnostics, ({ row }) => row);
  const isNeeded = (column: Column): boolean =>
    touched.includes(column) || diagnostics.some((found) => found.column === column);
  const columns = [
    ...USUAL,
    ...COLUMNS.filter((column) => !USUAL.includes(column) && (showsAllColumns || isNeeded(column))),
  ];
  const elsewhere = diagnostics.find(({ row }) => row !== null && (row <= first || row > end))?.row;

  function edit(index: number, column: Column, text: string): void {
    if (!touched.includes(column)) setTouched([...touched, column]);
    onChange?.(rows.with(index, { ...rows[index], [column]: text }));
  }

  function cell(row: RowObject, index: number, column: Column): ReactNode {
    const findings = findingsByRow.get(index + 1) ?? [];
    const at = findings.findIndex((found) => found.column === column);
    const text = String(row[column] ?? "");
    const isCode = (CODE_COLUMNS as readonly string[]).includes(column);
    return (
      <td key={column} className={[isCode && "code", findings[at]?.severity].filter(Boolean).join(" ")}>
        {onChange ? (
          <textarea
            rows={1}
            spellCheck={false}
            value={text}
            aria-label={`Row ${index + 1}, ${column}`}
            aria-invalid={findings[at]?.severity === "error"}
            aria-describedby={at < 0 ? undefined : `finding-${index}-${at}`}
            onKeyDown={(event) => event.key === "Enter" && !isCode && event.preventDefault()}
            onChange={({ target }) => edit(index, column, target.value)}
          />
        ) : (
          <span>{text}</span>
        )}
      </td>
    );
  }

  return (
    <>
      <div className="scroller" tabIndex={0}>
        <table className="action-table">
          <thead>
            <tr>
              <th>Row</th>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
              {onChange && <td />}
            </tr>
          </thead>
          <tbody>
            {rows.slice(first, end).map((row, offset) => {
              const index = first + offset;
              return (
                <Fragment key={index}>
                  <tr>
                    <th scope="row">{index + 1}</th>
                    {columns.map((column) => cell(row, index, column))}
                    {onChange && (
                      <td>
                        <button
                          className="quiet"
                          aria-label={`Remove row ${index + 1}`}
                          onClick={() => onChange(rows.toSpliced(index, 1))}
                        >
                          <Trash2 />
                        </button>
                      </td>
                    )}
                  </tr>
                  {findingsByRow.get(index + 1)?.map((diagnostic, at) => (
                    <tr key={at}>
                      <td colSpan={columns.length + 2}>
                        <Finding diagnostic={diagnostic} id={`finding-${index}-${at}`} />
                      </td>
                    </tr>
                  ))}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      </div>
      <footer className="row">
        {onChange && (
          <button onClick={() => (onChange([...rows, NEW_ROW]), show(rows.length))}>
            <Plus /> Add row
          </button>
        )}
        {elsewhere && <button onClick={() => show(elsewhere - 1)}>Go to the finding in row {elsewhere}</button>}
        {buttons}
      </footer>
    </>
  );
}
