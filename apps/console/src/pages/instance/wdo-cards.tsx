import type { Instance, WdoRecords } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import type { ReactNode } from "react";
import { useGet } from "../../api.ts";
import type { Attribute, Value, Values } from "../../parts/form-data.ts";
import { Card } from "../../parts/layout.tsx";
import { count, labelOf, Time } from "../../parts/values.tsx";

type Attributes = Readonly<Record<string, Attribute | undefined>>;

/** A page cannot show all of a WDO of many megabytes. */
const SHOWN_ITEMS = 200;
const SHOWN_CHARACTERS = 100_000;
const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const money = new Intl.NumberFormat(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 6 });

function Shown({ value, type }: { value: Value | undefined; type: Attribute["type"] | undefined }): ReactNode {
  if (value === undefined || value === "") return <span className="muted">{value === "" ? "Empty" : "Not set"}</span>;
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (type === "DATETIME") return <Time at={value as string} />;
  if (type === "DATE") return day.format(new Date(value));
  const text = type === "MONEY" ? money.format(value as number) : String(value);
  return text.length > 400 ? (
    <>
      <span className="long" tabIndex={0}>
        {text.slice(0, SHOWN_CHARACTERS)}
      </span>
      {text.length > SHOWN_CHARACTERS && (
        <small>
          The first {SHOWN_CHARACTERS.toLocaleString()} of {count(text.length, "character")}
        </small>
      )}
    </>
  ) : (
    text
  );
}

function Items({ items, attributes }: { items: Values[]; attributes: Attributes }): ReactNode {
  if (items.length === 0) return <p className="padded muted">No items</p>;
  return (
    <div className="scroller" tabIndex={0}>
      <table className="items">
        {items.length > SHOWN_ITEMS && (
          <caption>
            The first {SHOWN_ITEMS} of {count(items.length, "item")}
          </caption>
        )}
        <thead>
          <tr>
            {Object.keys(attributes).map((name) => (
              <th key={name}>{labelOf(name)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.slice(0, SHOWN_ITEMS).map((item, index) => (
            <tr key={index}>
              {Object.entries(attributes).map(([name, attribute]) => (
                <td key={name}>
                  <Shown value={item[name]} type={attribute?.type} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Records({ pieces }: { pieces: string[] }): ReactNode {
  const lengths = pieces.length > 5 ? `${pieces.length} records` : pieces.map((piece) => piece.length).join(" + ");
  return (
    <details className="records">
      <summary>
        Stored as {lengths}
        {pieces.length > 5 ? "" : " characters"}
      </summary>
      {pieces.slice(0, SHOWN_ITEMS).map((piece, index) => (
        <figure key={index}>
          <figcaption>
            {index === 0 ? "Data record" : `Overflow record ${index}`} · {count(piece.length, "character")}
          </figcaption>
          <code className="long" tabIndex={0}>
            {piece}
          </code>
        </figure>
      ))}
    </details>
  );
}

export function WdoCards({ instance, definition }: { instance: Instance; definition: Definition }): ReactNode {
  const records = useGet<WdoRecords[]>(`/instances/${instance.id}/records`).data;
  return Object.entries<Values | Values[]>(instance.data).map(([name, value]) => {
    const attributes: Attributes =
      definition.wdos?.[name]?.attributes ?? Object.fromEntries(Object.keys(value).map((key) => [key, undefined]));
    const pieces = records?.find((stored) => stored.name === name)?.pieces;
    return (
      <Card key={name} title={labelOf(name)}>
        {Array.isArray(value) ? (
          <Items items={value} attributes={attributes} />
        ) : (
          <dl>
            {Object.entries(attributes).map(([key, attribute]) => (
              <div key={key}>
                <dt>{labelOf(key)}</dt>
                <dd>
                  <Shown value={value[key]} type={attribute?.type} />
                </dd>
              </div>
            ))}
          </dl>
        )}
        {pieces && <Records pieces={pieces} />}
      </Card>
    );
  });
}
