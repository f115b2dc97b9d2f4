import type { Instance, WdoRecords } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import type { ReactNode } from "react";
import { useGet } from "../../api.ts";
import type { Attribute, Value, Values } from "../../parts/form-data.ts";
import { Card } from "../../parts/layout.tsx";
import { count, formatValue, labelOf } from "../../parts/values.tsx";

type Attributes = Readonly<Record<string, Attribute | undefined>>;

/** A page cannot show all of a WDO of many megabytes. */
const SHOWN_ITEMS = 200;
const SHOWN_CHARACTERS = 100_000;

function Shown({ value, attribute }: { value: Value | undefined; attribute: Attribute | undefined }): ReactNode {
  const text = formatValue(value, attribute);
  if (value === undefined || value === "") return <span className="muted">{labelOf(text)}</span>;
  return text.length > 400 ? (
    <>
      <details className="long-text">
        <summary>
          <span>{text.slice(0, 300)}… </span>
          <u>All {count(text.length, "character")}</u>
        </summary>
        {text.slice(0, SHOWN_CHARACTERS)}
      </details>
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
            {Object.entries(attributes).map(([name, attribute]) => (
              <th key={name}>{attribute?.label ?? labelOf(name)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.slice(0, SHOWN_ITEMS).map((item, index) => (
            <tr key={index}>
              {Object.entries(attributes).map(([name, attribute]) => (
                <td key={name}>
                  <Shown value={item[name]} attribute={attribute} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Records({ id, name }: { id: string; name: string }): ReactNode {
  const pieces = useGet<WdoRecords[]>(`/instances/${id}/records`).data?.find((stored) => stored.name === name)?.pieces;
  if (!pieces) return null;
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

export function WdoCards({
  instance,
  definition,
  showsRecords,
}: {
  instance: Instance;
  definition: Definition;
  showsRecords: boolean;
}): ReactNode {
  return Object.entries<Values | Values[]>(instance.data).map(([name, value]) => {
    const attributes: Attributes =
      definition.wdos?.[name]?.attributes ?? Object.fromEntries(Object.keys(value).map((key) => [key, undefined]));
    return (
      <Card key={name} title={labelOf(name)}>
        {Array.isArray(value) ? (
          <Items items={value} attributes={attributes} />
        ) : (
          <dl>
            {Object.entries(attributes).map(([key, attribute]) => (
              <div key={key}>
                <dt>{attribute?.label ?? labelOf(key)}</dt>
                <dd>
                  <Shown value={value[key]} attribute={attribute} />
                </dd>
              </div>
            ))}
          </dl>
        )}
        {showsRecords && <Records id={instance.id} name={name} />}
      </Card>
    );
  });
}
