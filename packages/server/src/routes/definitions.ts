import type { Definition } from "@actiontable/engine";
import { closedObject, definitionSchema, FILE_FORMATS, type FileFormat, hasErrors } from "@actiontable/schema";
import * as z from "zod";
import { readerOf } from "../caller.ts";
import { withEtag } from "../etags.ts";
import { HttpProblem } from "../problems.ts";
import { flag, json, route, type Route, wholeNumber } from "../route.ts";
import * as shapes from "../shapes.ts";

const TABLE_TYPES: Record<FileFormat, string> = {
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  xml: "application/xml",
  csv: "text/csv",
  tsv: "text/tab-separated-values",
  json: "application/json",
};
const versionQuery = closedObject({ version: wholeNumber.describe("Default: the latest.") });
const aDefinition = {
  needsOperator: true,
  body: z.unknown(),
  documentedBody: shapes.definition,
};

export const definitionRoutes: Route[] = [
  route({
    method: "get",
    path: "/definitions",
    operationId: "listDefinitions",
    summary: "The latest version of each definition",
    query: closedObject({ includeRetired: flag }),
    answer: z.array(shapes.version),
    handle: async ({ engine, query }) => [
      ...new Map((await engine.versions(undefined, query)).map((version) => [version.name, version])).values(),
    ],
  }),
  route({
    method: "post",
    path: "/definitions",
    operationId: "deploy",
    summary: "Deploy a definition",
    ...aDefinition,
    query: closedObject({
      basedOn: z
        .string()
        .regex(/^\d{1,9}$/, "Expected a version's number.")
        .transform(Number)
        .optional()
        .describe("412 unless this version is still the latest. 0 for a new name."),
    }),
    statuses: { 200: "The latest version is the same", 201: "A new version" },
    answer: shapes.deployment,
    async handle({ engine, caller: { user }, query, body, deployOptions }) {
      const deployment = await engine.deploy(body as Definition, { ...deployOptions, ...query, user });
      return json(deployment, deployment.isNew ? 201 : 200);
    },
  }),
  route({
    method: "post",
    path: "/definitions/check",
    operationId: "check",
    summary: "Every finding that a deploy would make",
    ...aDefinition,
    answer: z.object({ ok: z.boolean(), diagnostics: z.array(shapes.diagnostic) }),
    async handle({ engine, body, deployOptions }) {
      const diagnostics = await engine.check(body, deployOptions);
      return { ok: !hasErrors(diagnostics), diagnostics };
    },
  }),
  route({
    method: "get",
    path: "/definitions/:name",
    operationId: "getDefinition",
    summary: "A definition as it was deployed. Only operators get its common script",
    query: versionQuery,
    answer: definitionSchema,
    async handle({ engine, caller, key, query }) {
      const definition = await engine.getDefinition(key, query.version);
      return caller.operator ? definition : { ...definition, commonScript: undefined };
    },
  }),
  route({
    method: "get",
    path: "/definitions/:name/versions",
    operationId: "listVersions",
    summary: "A definition's versions, oldest first",
    answer: z.array(shapes.version),
    handle: ({ engine, key }) => engine.versions(key),
  }),
  route({
    method: "get",
    path: "/definitions/:name/table",
    operationId: "getTable",
    summary: "The action table as a file",
    query: closedObject({ ...versionQuery.shape, format: z.enum(FILE_FORMATS).default("xml") }),
    answer: {
      ...Object.fromEntries(Object.values(TABLE_TYPES).map((type) => [type, z.string()])),
      [TABLE_TYPES.json]: definitionSchema.shape.actionTable,
    },
    async handle({ engine, key, query }) {
      const name = `${key.replace(/[^\p{L}\p{M}\p{N} .-]/gu, "_")}.${query.format}`;
      const disposition = `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(name)}`;
      const headers = {
        "content-type": `${TABLE_TYPES[query.format]}${query.format === "xlsx" ? "" : "; charset=utf-8"}`,
        "content-disposition": disposition,
        "x-content-type-options": "nosniff",
      };
      return new Response(await engine.getTable(key, query), { headers });
    },
  }),
  route({
    method: "get",
    path: "/definitions/:name/counts",
    operationId: "countByState",
    summary: "How many of the instances that you may read are in each state",
    query: closedObject({ completed: flag }),
    answer: z.array(z.object({ version: z.int(), state: z.string(), count: z.int() })),
    handle: ({ engine, caller, key, query }) => engine.countByState(key, { ...query, ...readerOf(caller) }),
  }),
  route({
    method: "get",
    path: "/definitions/:name/statistics",
    operationId: "getStatistics",
    summary: "How long instances stay in each state, and how often each row is taken",
    needsOperator: true,
    query: closedObject({ since: z.string().optional().describe("An ISO 8601 day or time.") }),
    answer: shapes.statistics,
    handle: ({ engine, key, query }) => engine.statistics(key, query),
  }),
  route({
    method: "get",
    path: "/definitions/:name/instance",
    operationId: "findInstance",
    summary: "The instance that has this reference",
    query: closedObject({ reference: z.string(), omitLarge: flag }),
    answer: shapes.instance,
    async handle({ engine, caller, key, query: { reference, omitLarge } }) {
      const found = await engine.find(key, reference, { ...readerOf(caller), omitLarge });
      if (found) return withEtag(found);
      throw new HttpProblem(404, "NOT_FOUND", "There is no such instance, or you may not read it.");
    },
  }),
];
