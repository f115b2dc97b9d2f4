import type { Definition } from "@actiontable/schema";
import type { ReactNode } from "react";
import { Check } from "../../../parts/checks.tsx";
import type { Attribute } from "../../../parts/form-data.ts";
import { Card } from "../../../parts/layout.tsx";
import { decimalsOf, numberAsTyped, readNumber } from "../../../parts/number-text.ts";
import { ValueField } from "../../../parts/text-field.tsx";
import { ATTRIBUTE_NAME, firstValueOf, WDO_NAME } from "./constants.tsx";
import { AddField, readName, RemoveButton, unlessEmpty, withEntry } from "./fields.tsx";
import type { SettingsProps } from "./props.ts";

type Wdo = NonNullable<Definition["wdos"]>[string];

const TYPES: Record<Attribute["type"], string> = {
  STRING: "Text",
  MONEY: "Money",
  INT32: "Whole number",
  INT64: "Large whole number",
  DOUBLE: "Number",
  BOOLEAN: "Yes or no",
  DATE: "Day",
  DATETIME: "Day and time",
};
const OF_ATTRIBUTE = {
  requiredAtEnactment: "Required",
  indexed: "Lists filter by it",
  internal: "Only actions write it",
  processOutput: "Part of the result",
};
const OF_WDO = {
  list: "A list of items",
  initializeAttributes: "Unset values start as empty or 0",
  internal: "Only actions write it",
};

function flagsOf<Declared extends object>(
  declared: Declared,
  labels: Partial<Record<keyof Declared, string>>,
  onChange: (next: Declared) => void,
): ReactNode {
  return Object.entries<string | undefined>(labels).map(([key, label]) => (
    <Check
      key={key}
      label={label}
      isChecked={declared[key as keyof Declared] === true}
      onChange={(is) => onChange({ ...declared, [key]: is || undefined })}
    />
  ));
}

interface EntryProps<Declared> {
  name: string;
  declared: Declared;
  taken: string[];
  onChange(declared: Declared | undefined, newName?: string): void;
}

function FormSettings({ declared, onChange }: Pick<EntryProps<Attribute>, "declared" | "onChange">): ReactNode {
  const { type, choices } = declared;
  const asValue = (text: string, isNumber: boolean = decimalsOf(declared) !== undefined): string | number | Error =>
    isNumber ? readNumber(text) : text.trim();
  const shown = (value: string | number = ""): string => (typeof value === "number" ? numberAsTyped(value) : value);
  const field = (
    key: "label" | "hint" | "min" | "max",
    label: string,
    read: (text: string) => string | number | Error = String,
  ): ReactNode => (
    <ValueField
      label={label}
      text={shown(declared[key])}
      read={(text) => (text.trim() ? read(text) : undefined)}
      waitsForBlur
      onChange={(value) => onChange({ ...declared, [key]: value })}
    />
  );
  const asBound = (text: string): string | number | Error => asValue(text, type === "STRING" || undefined);
  function readChoices(text: string): (string | number)[] | Error | undefined {
    const all = text.split(";").flatMap((each) => (each.trim() ? asValue(each) : []));
    return all.find((each) => each instanceof Error) ?? (unlessEmpty(all) as (string | number)[] | undefined);
  }
  return (
    <div className="pairs">
      {field("label", "Label")}
      {field("hint", "Hint")}
      {type !== "BOOLEAN" && (
        <>
          {field("min", type === "STRING" ? "Least length" : "Lowest", asBound)}
          {field("max", type === "STRING" ? "Greatest length" : "Highest", asBound)}
          <ValueField
            label="Choices"
            hint="With semicolons between them."
            text={choices?.map((each) => shown(each)).join("; ") ?? ""}
            read={readChoices}
            waitsForBlur
            onChange={(next) => onChange({ ...declared, choices: next })}
          />
        </>
      )}
    </div>
  );
}

function AttributeEntry({ name, declared, taken, onChange }: EntryProps<Attribute>): ReactNode {
  const isConstant = declared.constant !== undefined;
  function retype(type: Attribute["type"]): void {
    const keepsValue = !isConstant || (typeof declared.constant === "number" && firstValueOf(type) === 0);
    onChange({
      ...declared,
      type,
      scale: undefined,
      min: undefined,
      max: undefined,
      choices: undefined,
      constant: keepsValue ? declared.constant : firstValueOf(type),
    });
  }
  const ticked = Object.entries(OF_ATTRIBUTE).flatMap(([key, label]) =>
    declared[key as keyof Attribute] ? label : [],
  );
  return (
    <div className="entry" role="group" aria-label={`Attribute ${name}`}>
      <ValueField
        label="Name"
        isLabelHidden
        text={name}
        read={readName(ATTRIBUTE_NAME, taken)}
        waitsForBlur
        onChange={(newName) => onChange(declared, newName)}
      />
      <select
        aria-label="Type"
        value={declared.type}
        onChange={({ target }) => retype(target.value as Attribute["type"])}
      >
        {Object.entries(TYPES).map(([type, label]) => (
          <option key={type} value={type}>
            {label}
          </option>
        ))}
      </select>
      <RemoveButton label={`attribute ${name}`} onRemove={() => onChange(undefined)} />
      <details>
        <summary>{[...(isConstant ? ["A constant"] : []), ...ticked].join(" · ") || "Optional"}</summary>
        <div className="checks">
          {flagsOf(declared, OF_ATTRIBUTE, onChange)}
          <Check
            label="A constant"
            isChecked={isConstant}
            onChange={(is) => onChange({ ...declared, constant: is ? firstValueOf(declared.type) : undefined })}
          />
          {declared.type === "MONEY" && (
            <select
              aria-label="Decimals"
              value={declared.scale ?? 2}
              onChange={({ target }) => onChange({ ...declared, scale: Number(target.value) })}
            >
              {[0, 1, 2, 3, 4, 5, 6].map((scale) => (
                <option key={scale} value={scale}>
                  {scale} decimals
                </option>
              ))}
            </select>
          )}
        </div>
        {!isConstant && <FormSettings declared={declared} onChange={onChange} />}
      </details>
    </div>
  );
}

function WdoCard({ name, declared, taken, onChange }: EntryProps<Wdo>): ReactNode {
  const { attributes } = declared;
  const names = Object.keys(attributes);
  const set = (key: string, attribute: Attribute | undefined, newKey?: string): void =>
    onChange({ ...declared, attributes: withEntry(attributes, key, attribute, newKey) });
  return (
    <Card title={`Data: ${name}`} tools={<RemoveButton label={name} onRemove={() => onChange(undefined)} />}>
      <div className="padded">
        {Object.entries(attributes).map(([key, attribute], at) => (
          <AttributeEntry
            key={at}
            name={key}
            declared={attribute}
            taken={names}
            onChange={(next, newKey) => set(key, next, newKey)}
          />
        ))}
        <AddField
          label="Add an attribute"
          read={readName(ATTRIBUTE_NAME, names)}
          onAdd={(key) => set(key, { type: "STRING" })}
        />
        <details>
          <summary>{name} as a whole</summary>
          <div className="stack">
            <ValueField
              label="Name of the data object"
              text={name}
              read={readName(WDO_NAME, taken)}
              waitsForBlur
              onChange={(newName) => onChange(declared, newName)}
            />
            <div className="checks">{flagsOf(declared, OF_WDO, onChange)}</div>
          </div>
        </details>
      </div>
    </Card>
  );
}

export function Wdos({ definition: { wdos = {} }, edit }: SettingsProps): ReactNode {
  const names = Object.keys(wdos);
  const set = (name: string, wdo: Wdo | undefined, newName?: string): void =>
    edit({ wdos: withEntry(wdos, name, wdo, newName) });
  return (
    <>
      {Object.entries(wdos).map(([name, wdo], at) => (
        <WdoCard
          key={at}
          name={name}
          declared={wdo}
          taken={names}
          onChange={(next, newName) => set(name, next, newName)}
        />
      ))}
      <AddField
        label="Add a data object"
        read={readName(WDO_NAME, names)}
        onAdd={(name) => set(name, { attributes: {} })}
      />
    </>
  );
}
