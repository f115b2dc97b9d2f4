import { type Definition, didYouMean, quote } from "@actiontable/schema";
import type { CompiledProgram, Use } from "@actiontable/vbscript";
import { CURRENT_STATE_FIELD, fieldObject, fieldsObject } from "../realm/vbscript/fields.ts";
import { messageObject, receivedObject, trackingObject } from "../realm/vbscript/messages.ts";
import { membersObject, propertiesObject, sessionObject } from "../realm/vbscript/workflow-session.ts";
import { resultObject, voteObject } from "../realm/vbscript/waiting.ts";
import { listObject } from "../realm/vbscript/wdos.ts";
import { SESSION_MEMBERS } from "../transition/session.ts";
import {
  asWarning,
  constantWritten,
  gatherLints,
  type Lint,
  misleadingNumber,
  missingMember,
  type Remark,
  RUNTIME_INFORMATION,
} from "./remarks.ts";

const SESSION_NAMES = [
  ...SESSION_MEMBERS,
  "ErrorNumber",
  "ErrorDescription",
  "GetNewWorkflowMessage",
  "AskAll",
  "AskAny",
  "User",
].filter((name) => sessionObject.members.includes(name.toLowerCase()));

const SESSION_OBJECTS = {
  Fields: fieldsObject,
  "Fields()": fieldObject,
  Properties: propertiesObject,
  ItemAuthors: membersObject,
  ItemReaders: membersObject,
  TrackingTable: trackingObject,
  ReceivedMessage: receivedObject,
  GetNewWorkflowMessage: messageObject,
  Result: resultObject,
  "Results()": resultObject,
  "Votes()": voteObject,
};

/** Exchange's store filled in the fields of these namespaces. */
const STORE_FIELD = /^(DAV:|http:\/\/schemas\.microsoft\.com\/|urn:schemas:)\S*[^/:]$/i;

/** Finds what will fail, mislead or never match in VBScript. `checksNames` is false if the declarations are not known. */
export function vbScriptLinter(
  definition: Definition,
  program: CompiledProgram,
  checksNames: boolean,
): (uses: readonly Use[], isCondition: boolean) => Lint[] {
  const objects = new Map<string, { path: string; members: readonly string[]; keys: ReadonlySet<string> }>();
  const anyMembers = new Set([...program.members, "name", "type"]);
  const constants = new Set<string>();
  function add(path: string, members: readonly string[]): void {
    const keys = new Set(members.map((name) => name.toLowerCase()));
    objects.set(path.toLowerCase(), { path, members, keys });
    for (const key of keys) anyMembers.add(key);
  }
  add("WorkflowSession", SESSION_NAMES);
  add("WorkflowSession.Previous", [...Object.keys(definition.wdos ?? {}), "Fields"]);
  add("Context_RuntimeInformation", RUNTIME_INFORMATION);
  for (const [name, { members }] of Object.entries(SESSION_OBJECTS)) add(`WorkflowSession.${name}`, members);
  for (const [name, { list, attributes }] of Object.entries(definition.wdos ?? {})) {
    const path = list ? `${name}()` : name;
    if (list) add(name, listObject.members);
    for (const prefix of ["", "WorkflowSession.Previous."]) add(prefix + path, [...Object.keys(attributes), "Exists"]);
    for (const [attribute, { constant }] of Object.entries(attributes))
      if (constant !== undefined) constants.add(`${path}.${attribute}`.toLowerCase());
  }

  function remarkOnMember(use: Extract<Use, { kind: "member" }>): Remark {
    const { name, isWrite } = use;
    const [path, key] = [use.path(), name.toLowerCase()];
    const object = objects.get(path);
    if (object && !object.keys.has(key)) {
      const remark = missingMember(object.path, name, object.members);
      return remark && /^workflowsession\.(?!previous)/.test(path) ? ["UNSUPPORTED", remark[1]] : remark;
    }
    if (!object) {
      const message = `No object here has a member ${quote(name)}.${didYouMean(key, anyMembers)} Do without it, or move this part to a plugin.`;
      return checksNames && !anyMembers.has(key) && ["UNSUPPORTED", message];
    }
    if (key === "add" && object.members === listObject.members && use.hasArguments)
      return [
        "UNSUPPORTED",
        `${object.path}.Add takes no argument. It gives a new item to fill in: Set item = ${object.path}.Add`,
      ];
    if (isWrite && constants.has(`${path}.${key}`)) return constantWritten(`${object.path}.${name}`);
    const isFixed = path === "workflowsession" && !/^(expiresat|errornumber|errordescription)$/.test(key);
    return isWrite && isFixed && ["READ_ONLY", `WorkflowSession.${name} cannot be set.`];
  }

  function remarkOn(use: Use, isCondition: boolean): Remark {
    switch (use.kind) {
      case "member":
        return remarkOnMember(use);
      case "literal": {
        if (typeof use.value !== "string") return misleadingNumber(use.written);
        const message = `Exchange filled in the field ${quote(use.value)}. Here it is Empty unless a caller or a script sets it.`;
        const isMissed = STORE_FIELD.test(use.value) && use.value.toLowerCase() !== CURRENT_STATE_FIELD;
        return isMissed && ["UNSUPPORTED", message, "warning"];
      }
      case "undeclared": {
        if (!checksNames || !use.isUnassigned()) return undefined;
        const remedy =
          didYouMean(/^session$/i.test(use.name) ? "WorkflowSession" : use.name, [...program.names, "True", "False"]) ||
          " Declare it in the common script, or as a WDO.";
        const message = `${use.name} is never declared or assigned.${remedy}`;
        return ["UNKNOWN_NAME", message, use.wouldFail || isCondition ? "error" : "warning"];
      }
      default:
        return [use.kind === "read-only" ? "READ_ONLY" : "UNSUPPORTED", use.message];
    }
  }

  // Exchange's stock scripts are full of procedures that no table calls. Those cannot fail.
  const remarkIfReached = (use: Use, isCondition: boolean): Remark =>
    program.reached.has(use.owner) ? remarkOn(use, isCondition) : asWarning(remarkOn(use, isCondition));
  return (uses, isCondition) =>
    gatherLints(
      uses,
      (use) => remarkIfReached(use, isCondition),
      ({ line }) => line,
    );
}
