import type { Definition } from "@actiontable/schema";
import type { HostUse } from "@actiontable/vbscript";
import { SESSION_MEMBERS } from "../transition/session.ts";
import {
  DeclaredNames,
  gatherLints,
  type Lint,
  missingMember,
  type Remark,
  RUNTIME_INFORMATION,
} from "./declared-names.ts";

const EXCHANGE_MEMBERS = ["ErrorNumber", "ErrorDescription", "GetNewWorkflowMessage"];

/** Finds the members, commands and roles in VBScript that will fail, or never match, when it runs. */
export function hostUseLinter(definition: Definition): (uses: readonly HostUse[]) => Lint[] {
  const declared = new DeclaredNames(definition);
  const objects = new Map<string, { path: string; members: readonly string[]; keys: ReadonlySet<string> }>();
  const add = (path: string, members: readonly string[]): unknown =>
    objects.set(path.toLowerCase(), { path, members, keys: new Set(members.map((name) => name.toLowerCase())) });
  add("WorkflowSession", [...SESSION_MEMBERS, ...EXCHANGE_MEMBERS]);
  add("Context_RuntimeInformation", RUNTIME_INFORMATION);
  for (const [name, { list, attributes }] of Object.entries(definition.wdos ?? {})) {
    add(list ? `${name}()` : name, [...Object.keys(attributes), "Exists"]);
  }

  function remarkOn({ host, isOfItem, member, texts }: HostUse): Remark {
    const object = objects.get(isOfItem ? `${host}()` : host);
    const key = member.toLowerCase();
    if (object && !object.keys.has(key)) return missingMember(object.path, member, object.members);
    if (host !== "workflowsession") return undefined;
    // No command is Empty, which equals "".
    if (key === "command") return declared.unknownCommand(texts[0] || undefined);
    if (key === "isuserinrole") return declared.unknownRole(texts.at(-1));
    return (key === "grantrole" || key === "revokerole") && declared.unknownRole(texts[0]);
  }

  return (uses) => gatherLints(uses, remarkOn, ({ line }) => line);
}
