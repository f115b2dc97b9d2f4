import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { type Definition, ENGINE_NAMES } from "@actiontable/schema";
import { SESSION_MEMBERS, VBSCRIPT_MEMBERS } from "./session-members.ts";

const WORD = /^[\p{ID_Continue}$]*$/u;
const DECLARED = /^(?:(?:public|private)\s+)?(?:function|const|let|var|class|sub|dim)\s+([\p{ID_Continue}$]+)/gimu;

const named = (labels: readonly string[]): Completion[] => labels.map((label) => ({ label }));

export const rolesOf = ({ roles = [] }: Definition): string[] => [...roles, "Owner"];

function sessionMembers(isVbScript: boolean): Completion[] {
  const members = Object.entries(SESSION_MEMBERS).map(([template, detail], at) => {
    const boost = -at;
    const label = template.replace(/\(.*/, "");
    return isVbScript
      ? { label: label.charAt(0).toUpperCase() + label.slice(1), detail, boost }
      : snippetCompletion(template, { label, detail, boost });
  });
  return isVbScript ? [...members, ...named(VBSCRIPT_MEMBERS)] : members;
}

function membersOf({ wdos = {}, scriptLanguage }: Definition, owner: string): Completion[] {
  if (/^(workflow)?session$/i.test(owner)) return sessionMembers(scriptLanguage === "vbscript");
  if (owner === "Context_RuntimeInformation") return named(["enactingUser", "enactmentTime", "processInstanceID"]);
  if (owner === "result") return named(["value", "error", "state", "from"]);
  const attributes = Object.entries(new Map(Object.entries(wdos)).get(owner)?.attributes ?? {});
  return attributes.map(([label, { type, constant }]) => ({
    label,
    detail: constant === undefined ? type : `= ${constant}`,
  }));
}

/** What may stand in the quotation marks that follow this text. */
function textsAfter(definition: Definition, before: string): readonly string[] {
  if (/\.command\s*[!=<>]+\s*$/i.test(before)) return Object.keys(definition.commands ?? {});
  if (/\.decision\s*[!=<>]+\s*$/i.test(before)) return ["approve", "reject"];
  return /role\(\s*$|\b(?:any|all):\s*\[[^\]{]*$/i.test(before) ? rolesOf(definition) : [];
}

export function completeScript(definition: Definition): CompletionSource {
  return ({ state, pos, explicit }) => {
    const line = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - 500), pos);
    const [, beforeText, inText] = /^((?:[^"']|"[^"]*"|'[^']*')*)["']([^"']*)$/.exec(line) ?? [];
    if (inText !== undefined)
      return { from: pos - inText.length, options: named(textsAfter(definition, beforeText as string)) };
    const [, owner, word = ""] = /(?:([\p{ID_Continue}$]*)\.)?([\p{ID_Continue}$]*)$/u.exec(line) ?? [];
    if (owner === undefined && !word && !explicit) return null;
    const declared = [...(definition.commonScript ?? "").matchAll(DECLARED)].map(([, name]) => name as string);
    const options =
      owner === undefined
        ? named([...new Set([...Object.keys(definition.wdos ?? {}), ...declared, ...ENGINE_NAMES])])
        : membersOf(definition, owner);
    return { from: pos - word.length, options, validFor: WORD };
  };
}

export type Choices = (editor: Pick<CompletionContext, "state">) => CompletionResult;

/** The choices for a whole cell. With `allowsNew`, what is typed is one of them. `current` is offered with all the others. */
export function completeFrom(choices: readonly Completion[], current: string, allowsNew: boolean): Choices {
  return ({ state }) => {
    const typed = state.doc.toString().trim();
    const rank = ({ label, displayLabel }: Completion): number =>
      displayLabel && typed ? 2 : label === typed ? 0 : label.toLowerCase().startsWith(typed.toLowerCase()) ? 1 : 3;
    const fitting = choices.filter(
      ({ label }) => typed === current || label.toLowerCase().includes(typed.toLowerCase()),
    );
    const isNew =
      typed === "" || (allowsNew && !choices.some(({ label }) => label.toLowerCase() === typed.toLowerCase()));
    const own = isNew
      ? [{ label: typed, displayLabel: typed || "Empty", ...(typed && { detail: "a new state" }) }]
      : [];
    // What is typed comes before a name that only holds it, or Approved would become NotApproved.
    const sorted = [...fitting, ...own].sort((a, b) => rank(a) - rank(b));
    return { from: 0, to: state.doc.length, filter: false, options: sorted };
  };
}
