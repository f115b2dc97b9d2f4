import { type Definition, definitionSchema, END_STATE_FLAG, parseFlags, WEEKDAYS } from "@actiontable/schema";
import type { ReactNode } from "react";
import { Check, Checks } from "../../../parts/checks.tsx";
import { Card } from "../../../parts/layout.tsx";
import { ValueField } from "../../../parts/text-field.tsx";
import { rolesOf } from "../code/completions.ts";
import { Commands } from "./commands.tsx";
import { Constants } from "./constants.tsx";
import { Wdos } from "./wdos.tsx";
import { Chips, unlessEmpty, withEntry } from "./fields.tsx";
import type { SettingsProps } from "./props.ts";

const { shape } = definitionSchema;
const TIME_ZONES = Intl.supportedValuesOf("timeZone");

function General({ definition, edit }: SettingsProps): ReactNode {
  const text = (key: "description" | "title", label: string, hint?: string): ReactNode => (
    <ValueField
      label={label}
      hint={hint}
      text={definition[key] ?? ""}
      read={String}
      onChange={(value) => edit({ [key]: value || undefined }, key)}
    />
  );
  return (
    <Card title="General">
      <div className="padded">
        {text("description", "Description")}
        {text("title", "Title of each instance", "Attributes stand in braces, like {Order.number}: {Order.supplier}.")}
        <label className="field">
          <span>Script language</span>
          <select
            value={definition.scriptLanguage ?? "javascript"}
            onChange={({ target }) => edit({ scriptLanguage: target.value === "vbscript" ? "vbscript" : undefined })}
          >
            <option value="javascript">JavaScript</option>
            <option value="vbscript">VBScript</option>
          </select>
        </label>
        <Check
          label="An empty Condition is accepted, and is false"
          isChecked={definition.allowEmptyConditions}
          onChange={(is) => edit({ allowEmptyConditions: is || undefined })}
        />
        <fieldset>
          <legend>Workflows that may start it as a child</legend>
          <Chips
            noun="workflow"
            items={definition.startedBy}
            schema={shape.name}
            onChange={(startedBy) => edit({ startedBy })}
          />
        </fieldset>
      </div>
    </Card>
  );
}

function Roles({ definition, edit }: SettingsProps): ReactNode {
  return (
    <Card title="Roles">
      <div className="padded">
        <Chips
          noun="role"
          items={definition.roles}
          schema={shape.roles.unwrap().element}
          onChange={(roles) => edit({ roles })}
        />
        <Checks
          legend="Who may act where a row names nobody"
          offered={rolesOf(definition)}
          chosen={definition.defaultAcl ?? []}
          onChange={(roles) => edit({ defaultAcl: unlessEmpty(roles) })}
        />
        {!definition.defaultAcl?.length && <small>With none ticked, anyone who reads the instance may.</small>}
      </div>
    </Card>
  );
}

function EndStates({ definition: { actionTable, endStates }, edit }: SettingsProps): ReactNode {
  const ending = actionTable
    .filter((row) => parseFlags(String(row.Flags)) & END_STATE_FLAG)
    .map((row) => String(row.NewState ?? "").trim());
  const marks = new Map(Object.entries(endStates ?? {}));
  return (
    <Card title="Ends" tools={<small>How each is shown.</small>}>
      <div className="padded">
        {[...new Set([...ending, ...marks.keys()])]
          .filter((state) => state && state !== "*")
          .map((state) => (
            <label key={state} className="row mapping">
              <span className="grow">{state}</span>
              <select
                value={marks.get(state) ?? ""}
                onChange={({ target }) =>
                  edit({
                    endStates: withEntry(endStates, state, (target.value || undefined) as "good" | "bad" | undefined),
                  })
                }
              >
                <option value="">Neither</option>
                <option value="good">Good</option>
                <option value="bad">Bad</option>
              </select>
            </label>
          ))}
      </div>
    </Card>
  );
}

function Calendar({ definition: { calendar = {} }, edit }: SettingsProps): ReactNode {
  const { timeZone = "UTC", workdays = WEEKDAYS.slice(0, 5), holidays } = calendar;
  const set = (changes: Definition["calendar"]): void => edit({ calendar: { ...calendar, ...changes } });
  return (
    <Card title="Calendar" tools={<small>What a business day is.</small>}>
      <div className="padded">
        <label className="field">
          <span>Time zone</span>
          <select value={timeZone} onChange={({ target }) => set({ timeZone: target.value })}>
            {[...new Set(["UTC", timeZone, ...TIME_ZONES])].map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </select>
        </label>
        <Checks
          legend="Working days"
          offered={WEEKDAYS}
          chosen={workdays}
          onChange={(days) => set({ workdays: WEEKDAYS.filter((day) => days.includes(day)) })}
        />
        <fieldset>
          <legend>Holidays</legend>
          <Chips
            noun="holiday"
            items={holidays}
            schema={shape.calendar.unwrap().shape.holidays.unwrap().element}
            input={{ type: "date" }}
            onChange={(days) => set({ holidays: days?.toSorted() })}
          />
        </fieldset>
      </div>
    </Card>
  );
}

/** All of a definition but its table and its script, as forms. */
export function Settings(props: SettingsProps): ReactNode {
  return (
    <div className="columns settings">
      <div className="stack">
        <Constants {...props} />
        <Roles {...props} />
        <EndStates {...props} />
        <Calendar {...props} />
        <General {...props} />
      </div>
      <div className="stack">
        <Commands {...props} />
        <Wdos {...props} />
      </div>
    </div>
  );
}
