import { Scope, type Value } from "@actiontable/vbscript/runtime";
import { type Adapter, start as startRealm } from "../main.ts";
import type { ScriptSession } from "../script-session.ts";
import { Bridge, bridged, reading } from "./bridge.ts";
import { attributesOf, wdoObject } from "./wdos.ts";
import { sessionObject, type SessionState } from "./workflow-session.ts";

// The realm of a VBScript definition: JavaScript's, with Exchange's objects in front of the same session.

const informationObject = bridged<{ bridge: Bridge }>({
  name: "Context_RuntimeInformation",
  members: {
    processinstanceid: reading(({ bridge }) => bridge.session.instanceId),
    enactinguser: reading(({ bridge }) => bridge.information.enactingUser),
    enactmenttime: reading(({ bridge }) => bridge.information.enactmentTime),
  },
});

const adapt: Adapter = (openScope, layout) => {
  const declared = Object.entries(layout.wdos).map(([name, wdo]) => ({
    name,
    isList: wdo.list ?? false,
    attributes: attributesOf(wdo),
  }));

  return (isInterrupted, session, information, ...views) => {
    const bridge = new Bridge(
      session as ScriptSession,
      information as Bridge["information"],
      isInterrupted as () => boolean,
    );
    function wdoFrom(key: string, wdos: Record<string, unknown>): Value | undefined {
      const wdo = declared.find(({ name }) => name.toLowerCase() === key);
      return wdo && wdoObject(bridge, wdo.attributes, wdo.isList, wdos[wdo.name]);
    }
    const state: SessionState = { bridge, wdoFrom, errorNumber: 0, errorDescription: "", hasNewError: false };
    const wdos = declared.map(({ attributes, isList }, index) => wdoObject(bridge, attributes, isList, views[index]));
    const cells = openScope(new Scope(), [sessionObject(state), informationObject({ bridge }), ...wdos]);
    return (key) => () => {
      state.hasNewError = false;
      const result = cells(key)();
      if (state.hasNewError && state.errorNumber < 0)
        bridge.session.abort(state.errorDescription || `ErrorNumber is ${state.errorNumber}.`);
      return result;
    };
  };
};

export const start: typeof startRealm = (settingsJson, report) => startRealm(settingsJson, report, adapt);
