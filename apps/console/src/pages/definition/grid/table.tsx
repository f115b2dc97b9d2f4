import { type Column, END_STATE_FLAG, parseFlags, type RowObject } from "@actiontable/schema/model";
import { type ComponentProps, Fragment, type ReactNode } from "react";
import { usePaging } from "../../../parts/pager.tsx";
import { columnsOf, isCode, textOf, WIDTHS } from "./columns.ts";

export const PAGE_ROWS = 100;
/** Pixels for a unit of width. On a narrower screen the table scrolls. */
const LEAST_UNIT = 10.3;

/** Lets a line break where a reader would: `session.<wbr>command`. */
const breakable = (text: string, at: RegExp): ReactNode =>
  text.length > 2000
    ? text
    : text.split(at).map((part, index) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {part}
        </Fragment>
      ));

export function CellText({ column, text }: { column: Column; text: string }): ReactNode {
  const flags = column === "Flags" ? parseFlags(text) : NaN;
  if (!(flags < 2 * END_STATE_FLAG))
    return <span className="text">{isCode(column) ? breakable(text, /(?<=[.(])(?=\D)/) : text}</span>;

  return (
    <span className="text flags" title={`Flags: ${text}`}>
      {flags % END_STATE_FLAG > 0 && <i>plugin</i>} {flags >= END_STATE_FLAG && <i>end</i>}
    </span>
  );
}

export function TableFrame({
  columns,
  children,
  ...table
}: { columns: readonly Column[] } & ComponentProps<"table">): ReactNode {
  const total = columns.reduce((sum, column) => sum + WIDTHS[column], 0);
  return (
    <div className="scroller" tabIndex={table.role ? undefined : 0}>
      <table className="action-table" style={{ minWidth: total * LEAST_UNIT }} {...table}>
        <thead>
          <tr>
            <th>Row</th>
            {columns.map((column) => (
              <th key={column} style={{ width: `${(96 * WIDTHS[column]) / total}%` }}>
                {breakable(column, /(?<=[a-z])(?=[A-Z])/)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function PlainTable({ rows }: { rows: readonly RowObject[] }): ReactNode {
  const { first, end, buttons } = usePaging(rows.length, PAGE_ROWS, "Rows");
  const columns = columnsOf(rows, [], []);
  return (
    <>
      <TableFrame columns={columns}>
        {rows.slice(first, end).map((row, offset) => (
          <tr key={offset}>
            <th scope="row">{first + offset + 1}</th>
            {columns.map((column) => (
              <td key={column} className={isCode(column) ? "code" : undefined}>
                <CellText column={column} text={textOf(row, column)} />
              </td>
            ))}
          </tr>
        ))}
      </TableFrame>
      <footer className="row">{buttons}</footer>
    </>
  );
}
