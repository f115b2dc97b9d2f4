import type { AllowPlugins, Compilation } from "@actiontable/evaluator";
import {
  closedObject,
  type Diagnostic,
  errorFromFindings,
  findUnknownChildren,
  type User,
  userSchema,
} from "@actiontable/schema";
import * as z from "zod";
import { isoTime } from "../instance.ts";
import type { Scope } from "../scope.ts";
import { NEWEST, statesOf } from "../store/instance-queries.ts";
import type { Version } from "../versions.ts";

export interface CheckOptions {
  /** The ProgIDs that the definition may use, or `true` for all. Default: none. */
  allowPlugins?: AllowPlugins | undefined;
}

export interface DeployOptions extends CheckOptions {
  /** Refuse with `CONFLICT` unless this version is still the latest. With 0, the name must be new. */
  basedOn?: number | undefined;
  /** Who deploys, for the list of versions. */
  user?: User | undefined;
}

export interface VersionInfo {
  name: string;
  version: number;
  deployedAt: string;
  deployedBy?: string | undefined;
  /** On every version of a definition that takes no new instances. */
  retired?: true | undefined;
}

export interface Deployment extends VersionInfo {
  /** False if the latest version was the same already. */
  isNew: boolean;
  warnings: Diagnostic[];
}

export const allowPluginsSchema = z.union([z.boolean(), z.array(z.string()).readonly()]).default(false);

export const deploySchema = closedObject({
  allowPlugins: allowPluginsSchema,
  basedOn: z.int().min(0).optional(),
  user: userSchema.optional(),
});

export const versionsSchema = closedObject({ name: z.string().optional(), includeRetired: z.boolean().default(false) });

const infoOf = ({ name, version, deployed_at, deployed_by }: Version): VersionInfo => ({
  name,
  version,
  deployedAt: isoTime(deployed_at),
  ...(deployed_by !== null && { deployedBy: deployed_by }),
});

export async function checkIn(
  { evaluator, versions, tenant }: Scope,
  definition: unknown,
  allowPlugins: AllowPlugins,
): Promise<Compilation> {
  const { compiled, diagnostics, children = [] } = await evaluator.check(definition, allowPlugins, tenant || null);
  if (!compiled || children.length === 0) return { compiled, diagnostics };
  const starters = new Map(
    [...(await versions.of()), compiled.definition].map(({ name, startedBy = [] }) => [name, startedBy]),
  );
  return {
    compiled,
    diagnostics: [...diagnostics, ...findUnknownChildren(compiled.definition.name, children, starters)],
  };
}

export async function deploy(
  scope: Scope,
  definition: unknown,
  { allowPlugins, basedOn, user }: z.output<typeof deploySchema>,
): Promise<Deployment> {
  const { compiled, diagnostics } = await checkIn(scope, definition, allowPlugins);
  if (!compiled) throw errorFromFindings(diagnostics);
  const { version, isNew } = await scope.versions.add(compiled, { at: scope.now(), by: user?.id ?? null, basedOn });
  return { ...infoOf(version), isNew, warnings: diagnostics };
}

export async function retire({ versions, store }: Scope, name: string): Promise<void> {
  await store.versions.setRetired((await versions.find(name)).id, true);
}

export async function listVersions(
  { versions, store }: Scope,
  { name, includeRetired }: z.output<typeof versionsSchema>,
): Promise<VersionInfo[]> {
  const all = await versions.of(name);
  const families = [...Map.groupBy(all, (version) => version.name).values()];
  const latestId = (family: Version[]): number => (family.at(-1) as Version).id;
  const retiredIds = await store.versions.retiredAmong(families.map(latestId));
  const [retired, hidden] = [new Set<Version>(), new Set<Version>()];
  for (const family of families.filter((each) => retiredIds.has(latestId(each)))) {
    const isAskedFor = includeRetired || name !== undefined;
    const isShown =
      isAskedFor || (await store.instances.list({ states: statesOf(family), completed: false }, NEWEST, 1)).length > 0;
    for (const version of family) (isShown ? retired : hidden).add(version);
  }
  return all.flatMap((version) =>
    hidden.has(version) ? [] : { ...infoOf(version), ...(retired.has(version) && { retired: true as const }) },
  );
}
