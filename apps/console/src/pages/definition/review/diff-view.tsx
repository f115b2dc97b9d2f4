import type { DefinitionDiff, RowChange } from "@actiontable/schema/diff";
import { diffWordsWithSpace } from "diff";
import type { ReactNode } from "react";
import { usePaging } from "../../../parts/pager.tsx";
import { count } from "../../../parts/values.tsx";

const TONES = { added: "success", removed: "danger", changed: "accent", moved: "accent" };
const PAGE_ROWS = 50;

/** `wdos.Limits.attributes.director.constant` reads as `Limits.director`. */
const nameOf = (path: string): string =>
  path
    .replace(/^wdos\./, "")
    .replace(".attributes.", ".")
    .replace(/\.constant$/, "");
const show = (value: unknown): string =>
  value === undefined ? "" : typeof value === "string" ? value : JSON.stringify(value, null, 1).replace(/\n\s*/g, " ");

export function summaryOf({ isSame, rows, script, declarations }: DefinitionDiff): string {
  const ofRows = [...Map.groupBy(rows, ({ kind }) => kind)].map(
    ([kind, each]) => `${count(each.length, "row")} ${kind}`,
  );
  const names = declarations.map(({ path }) => nameOf(path));
  return isSame
    ? "No differences"
    : [
        ...ofRows,
        ...(script.length > 0 ? ["the script"] : []),
        ...(names.length > 3 ? [count(names.length, "setting")] : names),
      ].join(", ");
}

function Change({ name, was, now }: { name: string; was: string; now: string }): ReactNode {
  const parts = diffWordsWithSpace(was, now, { maxEditLength: 12 }) ?? [
    { value: was, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  return (
    <div>
      <dt>{name}</dt>
      <dd className="code">
        {parts.map(({ value, added, removed }, at) =>
          added ? <ins key={at}>{value}</ins> : removed ? <del key={at}>{value}</del> : value,
        )}
      </dd>
    </div>
  );
}

function RowDiff({ change: { kind, was, now, name, isMoved, cells } }: { change: RowChange }): ReactNode {
  return (
    <li>
      <p className="row">
        <span className={`badge ${TONES[kind]}`}>
          Row {now ?? was} {kind}
        </span>{" "}
        <strong>{name}</strong>
        {isMoved && <small>from row {was}</small>}
      </p>
      {cells.length > 0 && (
        <dl>
          {cells.map((cell) => (
            <Change key={cell.column} name={cell.column} was={cell.was} now={cell.now} />
          ))}
        </dl>
      )}
    </li>
  );
}

export function DiffView({ diff: { isSame, rows, script, declarations } }: { diff: DefinitionDiff }): ReactNode {
  const { first, end, buttons } = usePaging(rows.length, PAGE_ROWS, "Rows");
  if (isSame) return <p className="padded muted">No differences.</p>;
  return (
    <ul className="diff">
      {declarations.length > 0 && (
        <li>
          <strong>Settings</strong>
          <dl>
            {declarations.map(({ path, was, now }) => (
              <Change key={path} name={nameOf(path)} was={show(was)} now={show(now)} />
            ))}
          </dl>
        </li>
      )}
      {rows.slice(first, end).map((change, at) => (
        <RowDiff key={at} change={change} />
      ))}
      {buttons && <li className="row">{buttons}</li>}
      {script.map(({ line, lines }) => (
        <li key={line}>
          <strong>Common script, from line {line}</strong>
          <pre className="code">
            {lines.map((text, at) =>
              text[0] === "+" ? (
                <ins key={at}>{text}</ins>
              ) : text[0] === "-" ? (
                <del key={at}>{text}</del>
              ) : (
                <span key={at}>{text}</span>
              ),
            )}
          </pre>
        </li>
      ))}
    </ul>
  );
}
