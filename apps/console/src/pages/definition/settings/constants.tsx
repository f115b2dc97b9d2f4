import { definitionSchema } from "@actiontable/schema";
import type { ReactNode } from "react";
import { Check } from "../../../parts/checks.tsx";
import type { Attribute, Value } from "../../../parts/form-data.ts";
import { Card } from "../../../parts/layout.tsx";
import { decimalsOf, formatNumber, numberAsTyped, readNumber } from "../../../parts/number-text.ts";
import { ValueField } from "../../../parts/text-field.tsx";
import { AddField, readName, withEntry } from "./fields.tsx";
import type { SettingsProps } from "./props.ts";

export const WDO_NAME = definitionSchema.shape.wdos.unwrap().keyType;
export const ATTRIBUTE_NAME = definitionSchema.shape.wdos.unwrap().valueType.shape.attributes.keyType;

export function firstValueOf(type: Attribute["type"]): Value {
  const now = new Date().toISOString();
  return {
    STRING: "",
    BOOLEAN: false,
    INT32: 0,
    INT64: "0",
    DOUBLE: 0,
    MONEY: 0,
    DATE: now.slice(0, 10),
    DATETIME: now,
  }[type];
}

/** A field for a value of an attribute's type. */
export function TypedField({
  label,
  attribute,
  value,
  onChange,
}: {
  label: string;
  attribute: Attribute;
  value: Value | undefined;
  onChange(value: Value): void;
}): ReactNode {
  const { type } = attribute;
  const decimals = decimalsOf(attribute);
  if (type === "BOOLEAN") return <Check label={label} isChecked={value === true} onChange={onChange} />;
  if (decimals === undefined) {
    const hint = type === "DATETIME" ? "Like 2030-12-31T09:30:00Z." : undefined;
    return (
      <ValueField
        label={label}
        hint={hint}
        text={String(value ?? "")}
        read={String}
        input={{ type: type === "DATE" ? "date" : "text" }}
        onChange={onChange}
      />
    );
  }
  const isNumber = typeof value === "number";
  return (
    <ValueField
      label={label}
      hint={isNumber && Math.abs(value) >= 1000 ? formatNumber(value) : undefined}
      text={isNumber ? numberAsTyped(value) : String(value ?? "")}
      read={(text) => readNumber(text, decimals)}
      input={{ inputMode: "decimal" }}
      onChange={onChange}
    />
  );
}

/** The attributes that have a fixed value, from every WDO. */
export function Constants({ definition: { wdos = {} }, edit }: SettingsProps): ReactNode {
  function set(name: string, key: string, attribute: Attribute): void {
    const attributes = withEntry(wdos[name]?.attributes, key, attribute);
    edit({ wdos: withEntry(wdos, name, { ...wdos[name], attributes }) }, `constant ${name}.${key}`);
  }
  const constants = Object.entries(wdos).flatMap(([name, { attributes }]) =>
    Object.entries(attributes).flatMap(([key, attribute]) =>
      attribute.constant === undefined ? [] : { name, key, attribute },
    ),
  );
  const home = constants[0]?.name ?? "Limits";
  return (
    <Card title="Constants" tools={<small>Limits and other fixed values that conditions read.</small>}>
      <div className="padded">
        {constants.map(({ name, key, attribute }) => (
          <TypedField
            key={`${name}.${key}`}
            label={`${name}.${key}`}
            attribute={attribute}
            value={attribute.constant}
            onChange={(constant) => set(name, key, { ...attribute, constant })}
          />
        ))}
        <AddField
          label="Add a constant"
          read={readName(ATTRIBUTE_NAME, Object.keys(wdos[home]?.attributes ?? {}))}
          onAdd={(key) => set(home, key, { type: "DOUBLE", constant: 0 })}
        />
      </div>
    </Card>
  );
}
