import { type Definition, requestSchemas } from "@actiontable/engine";
import { closedObject, scenarioSchema } from "@actiontable/schema";
import * as z from "zod";
import { answerWithProgress, LINES, withProgress } from "../progress.ts";
import { route, type Route, wholeNumber } from "../route.ts";
import * as shapes from "../shapes.ts";
import * as changes from "../shapes-of-changes.ts";

// What an operator needs to change the rules, apart from the deploy itself.

const replayShape = requestSchemas.replay
  .omit({ onProgress: true, signal: true })
  .extend({ since: z.string().optional().describe("An ISO 8601 day or time.") }).shape;
const scratchShape = requestSchemas.scratchRun.omit({ allowPlugins: true }).shape;

/** The engine checks the definition, and gives its findings with their rows. */
const withDefinition = <Shape extends z.ZodRawShape>(
  shape: Shape,
): Pick<Route<unknown, z.output<z.ZodObject<Shape>> & { definition: Definition }>, "body" | "documentedBody"> => ({
  body: closedObject({ ...shape, definition: z.looseObject({}) }) as never,
  documentedBody: closedObject({ ...shape, definition: shapes.definition }),
});

export const changeRoutes: Route[] = [
  route({
    method: "post",
    path: "/definitions/replay",
    operationId: "replay",
    summary: "Which stored instances would have gone another way under a definition",
    needsOperator: true,
    ...withDefinition(replayShape),
    answer: withProgress(changes.replay),
    handle: ({ engine, request, toProblem, body: { definition, ...options } }) =>
      answerWithProgress(request, (watching) => engine.replay(definition, { ...options, ...watching }), toProblem),
  }),
  route({
    method: "post",
    path: "/definitions/scratch-run",
    operationId: "scratchRun",
    summary: "Take one instance of a definition through some steps, in memory",
    needsOperator: true,
    ...withDefinition(scratchShape),
    answer: changes.scratchRun,
    handle: ({ engine, deployOptions, body: { definition, ...options } }) =>
      engine.scratchRun(definition, { ...options, ...deployOptions }),
  }),
  route({
    method: "get",
    path: "/definitions/:name/diff",
    operationId: "diffVersions",
    summary: "What differs between two versions",
    needsOperator: true,
    query: closedObject({
      from: wholeNumber.describe("Default: the one before `to`."),
      to: wholeNumber.describe("Default: the latest."),
    }),
    answer: changes.diff,
    async handle({ engine, key, query }) {
      const { diffDefinitions } = await import("@actiontable/schema/diff");
      const { to = (await engine.versions(key)).length, from = to - 1 } = query;
      const before = from === 0 ? { name: key, actionTable: [] } : await engine.getDefinition(key, from);
      return diffDefinitions(before, await engine.getDefinition(key, to));
    },
  }),
  route({
    method: "post",
    path: "/definitions/:name/migrate",
    operationId: "migrate",
    summary: "Move running instances to another version",
    needsOperator: true,
    body: requestSchemas.migrate.omit({ user: true, onProgress: true, signal: true }),
    answer: withProgress(shapes.migration),
    handle: ({ engine, caller: { user }, key, body, request, toProblem }) =>
      request.headers.get("accept")?.includes(LINES)
        ? answerWithProgress(request, (watching) => engine.migrate(key, { ...body, user, ...watching }), toProblem)
        : // It goes on to its end even if a proxy gives up waiting.
          engine.migrate(key, { ...body, user }),
  }),
  route({
    method: "post",
    path: "/definitions/:name/retire",
    operationId: "retire",
    summary: "Stop new instances, until the definition is deployed again",
    needsOperator: true,
    body: closedObject({}),
    answer: shapes.version,
    handle: ({ engine, key }) => engine.retire(key).then(async () => (await engine.versions(key)).at(-1)),
  }),
  route({
    method: "get",
    path: "/instances/:id/scenario",
    operationId: "getScenario",
    summary: "An instance's life as a scenario",
    needsOperator: true,
    answer: scenarioSchema,
    handle: ({ engine, key }) => engine.scenarioOf(key),
  }),
];
