import { nameSchema } from "@actiontable/schema";
import type { ReactNode } from "react";
import { Checks } from "../../../parts/checks.tsx";
import { sectionsOf } from "../../../parts/form-data.ts";
import { Card } from "../../../parts/layout.tsx";
import { ValueField } from "../../../parts/text-field.tsx";
import { AddField, readName, RemoveButton, unlessEmpty, withEntry } from "./fields.tsx";
import type { SettingsProps } from "./props.ts";

export function Commands({ definition, edit }: SettingsProps): ReactNode {
  const { commands = {} } = definition;
  const read = readName(nameSchema, Object.keys(commands));
  const writable = sectionsOf(definition, {}, {}).flatMap(({ name, isList, isOpen, attributes }) =>
    isList || isOpen ? name : attributes.map(([key]) => `${name}.${key}`),
  );
  return (
    <Card title="Commands" tools={<small>What people can do. Each is a button.</small>}>
      <div className="padded">
        {Object.entries(commands).map(([name, command], at) => {
          const set = (next: typeof command | undefined, newName?: string, burst?: string): void =>
            edit({ commands: withEntry(commands, name, next, newName) }, burst);
          return (
            <div key={at} className="entry" role="group" aria-label={`Command ${name}`}>
              <ValueField
                label="Name"
                text={name}
                read={read}
                waitsForBlur
                onChange={(newName) => set(command, newName)}
              />
              <ValueField
                label="Label"
                text={command.label ?? ""}
                read={String}
                onChange={(label) => set({ ...command, label: label || undefined }, name, `label ${name}`)}
              />
              <RemoveButton label={`command ${name}`} onRemove={() => set(undefined)} />
              <details>
                <summary>Writes {command.writes?.join(", ") || "nothing"}</summary>
                <Checks
                  legend="What is filled in with it"
                  offered={writable}
                  chosen={command.writes ?? []}
                  onChange={(writes) => set({ ...command, writes: unlessEmpty(writes) })}
                />
              </details>
            </div>
          );
        })}
        <AddField
          label="Add a command"
          read={read}
          onAdd={(name) => edit({ commands: withEntry(commands, name, {}) })}
        />
      </div>
    </Card>
  );
}
