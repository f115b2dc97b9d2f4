import type { ListedInstance } from "@actiontable/engine";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { readAll } from "../../api.ts";
import { DECIMAL } from "../../parts/number-text.ts";
import { saveAs } from "../../parts/save-as.ts";
import { ErrorNotice } from "../../parts/status.tsx";
import { titleOf } from "../../parts/values.tsx";
import type { IndexedColumn } from "./criteria.ts";
import { deadlineOf, valueIn } from "./instance-table.tsx";

const MAX_ROWS = 200_000;

/** On the browser's clock, in a form that spreadsheets take for a time. */
const localTime = (at: string | undefined): string | undefined => at && new Date(at).toLocaleString("sv");

function recordOf(instance: ListedInstance, columns: readonly IndexedColumn[]): unknown[] {
  const { id, reference, definition, state, completed, owner, createdAt } = instance;
  const values = columns.map((column) =>
    column.attribute.type === "DATETIME" ? localTime(valueIn(instance, column) as string) : valueIn(instance, column),
  );
  return [
    titleOf(instance),
    reference,
    definition,
    state,
    completed,
    owner,
    ...values,
    localTime(createdAt),
    localTime(deadlineOf(instance)),
    id,
  ];
}

/** The whole list, and not only the pages that are shown. */
export function ExportButton({ target, columns }: { target: string; columns: readonly IndexedColumn[] }): ReactNode {
  const [done, setDone] = useState(0);
  const stop = useRef<AbortController>(undefined);
  useEffect(() => () => stop.current?.abort(), []);
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const records = [
        [
          "Title",
          "Reference",
          "Workflow",
          "State",
          "Completed",
          "Started by",
          ...columns.map(({ label }) => label),
          "Started",
          "Due",
          "Id",
        ] as unknown[],
      ];
      setDone(0);
      for await (const items of readAll<ListedInstance>(target, (stop.current = new AbortController()).signal)) {
        setDone(records.push(...items.map((item) => recordOf(item, columns))) - 1);
        if (records.length > MAX_ROWS + 1)
          throw new Error(`An export has up to ${MAX_ROWS.toLocaleString()} rows. Narrow the list first.`);
      }
      saveAs("instances.csv", (await import("./list-csv.ts")).listToCsv(records, DECIMAL));
    },
  });
  return (
    <>
      <button onClick={() => (isPending ? stop.current?.abort() : mutate())}>
        <Download /> {isPending ? `Stop at ${done.toLocaleString()}` : "Export"}
      </button>
      {!stop.current?.signal.aborted && <ErrorNotice error={error} />}
    </>
  );
}
