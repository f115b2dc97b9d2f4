import { ActionTableError, type CodeColumn, didYouMean, type Failure, PROG_ID, quote } from "@actiontable/schema/model";
import type { Plugin, Plugins } from "./plugin.ts";

export const PLUGIN_METHODS = {
  Condition: "evaluateCondition",
  Action: "executeAction",
  CompensatingAction: "compensatingAction",
} as const satisfies Record<CodeColumn, keyof Plugin>;

const METHODS = { ...PLUGIN_METHODS, call: "run" } as const;

/** A ProgID without its version, in one spelling. */
export const pluginNameOf = (progId: string): string => parseProgId(progId).name;

/** The ProgIDs that a definition may use, or `true` for all. One without a version allows every version. */
export type AllowPlugins = boolean | readonly string[];

const MAX_CONCURRENCY = 10_000;

export interface Registered {
  progId: string;
  plugin: Plugin;
  name: string;
  version: number | undefined;
}

function parseProgId(progId: string): Pick<Registered, "name" | "version"> {
  const [, name, version] = PROG_ID.exec(progId) ?? [];
  if (name) return { name: name.toLowerCase(), version: version === undefined ? undefined : Number(version) };
  const message = `${quote(progId)} is no ProgID. Write Program.Component or Program.Component.Version.`;
  throw new ActionTableError("INVALID_SETUP", message);
}

/** The part of a grant that bears on these ProgIDs, or all of it, in one spelling, so that equal grants compare equal. */
export function grantFor(progIds: readonly string[] | "any", allowed: AllowPlugins): AllowPlugins {
  if (progIds === "any") return typeof allowed === "boolean" ? allowed || [] : grantFor(allowed, allowed);
  const used = new Set(progIds.map(pluginNameOf));
  const grants = allowed === true ? [...used] : (allowed || []).filter((grant) => used.has(parseProgId(grant).name));
  return [...new Set(grants.map((grant) => grant.toLowerCase()))].toSorted();
}

export class PluginRegistry {
  /** Highest version first. */
  readonly #byName = new Map<string, Registered[]>();

  constructor(plugins: Plugins = {}) {
    for (const [progId, plugin] of Object.entries(plugins)) this.#register(progId, plugin);
  }

  get all(): Registered[] {
    return [...this.#byName.values()].flat();
  }

  /** In any letter case. Without a version, the highest. */
  resolve(progId: string): Registered | undefined {
    const { name, version } = parseProgId(progId);
    return this.#byName.get(name)?.find((registered) => version === undefined || registered.version === version);
  }

  /** Why the ProgID cannot serve in the column or for a call, if it cannot. */
  problemWith(progId: string, use: CodeColumn | "call", allowed: AllowPlugins): Failure | undefined {
    const method = METHODS[use];
    const registered = this.resolve(progId);
    if (!registered) {
      const known = this.all.map((each) => each.progId);
      const message = `No plugin is registered as ${progId}.${didYouMean(progId, known)} Pass it in "plugins", or with --plugins.`;
      return { code: "PLUGIN_NOT_REGISTERED", message };
    }
    if (!registered.plugin[method]) {
      const message = `The plugin ${registered.progId} has no ${method}. Add that method, or name another plugin.`;
      return { code: "PLUGIN_NOT_REGISTERED", message };
    }
    const { name, version } = registered;
    const grants = typeof allowed === "boolean" ? [] : allowed.map(parseProgId);
    if (allowed === true || grants.some((grant) => grant.name === name && (grant.version ?? version) === version))
      return undefined;
    const message = `This definition may not use ${registered.progId}. The host allows it with the option allowPlugins: ["${progId}"].`;
    return { code: "PLUGIN_NOT_ALLOWED", message };
  }

  #register(progId: string, plugin: Plugin): void {
    const { name, version } = parseProgId(progId);
    const methods = Object.values(METHODS);
    const given = methods.map((method) => plugin?.[method]).filter((method) => method !== undefined);
    if (given.length === 0 || given.some((method) => typeof method !== "function")) {
      const message = `The plugin ${progId} must be an object with at least one of the methods ${methods.join(", ")}.`;
      throw new ActionTableError("INVALID_SETUP", message);
    }
    const { concurrency = 1, undo = () => {} } = plugin;
    if (
      !Number.isInteger(concurrency) ||
      concurrency < 0 ||
      concurrency > MAX_CONCURRENCY ||
      typeof undo !== "function"
    ) {
      const message = `The plugin ${progId} must have a method as undo, and a whole number from 0 to ${MAX_CONCURRENCY} as concurrency, if it has them.`;
      throw new ActionTableError("INVALID_SETUP", message);
    }
    const versions = this.#byName.get(name) ?? [];
    const twin = versions.find((registered) => registered.version === version);
    if (twin) {
      const message = `${progId} is registered twice: ${twin.progId} is the same ProgID. Remove one, or give it another version.`;
      throw new ActionTableError("INVALID_SETUP", message);
    }
    versions.push({ progId, plugin, name, version });
    this.#byName.set(
      name,
      versions.toSorted((a, b) => (b.version ?? -1) - (a.version ?? -1)),
    );
  }
}
