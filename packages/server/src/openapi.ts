import * as z from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import type { Route } from "./route.ts";
import { problem } from "./shapes.ts";

function operationOf(route: Route): ZodOpenApiOperationObject {
  const {
    operationId,
    summary,
    needsOperator,
    query,
    headers,
    statuses = { 200: "Success" },
    answer,
    answerHeaders,
  } = route;
  const answers = Object.entries(answer instanceof z.ZodType ? { "application/json": answer } : answer);
  const content = Object.fromEntries(answers.map(([type, schema]) => [type, { schema }]));
  const successes = Object.entries(statuses).map(([status, description]) => [
    status,
    { description, ...(answerHeaders && { headers: answerHeaders }), ...(status !== "304" && { content }) },
  ]);
  const key = /:(\w+)/.exec(route.path)?.[1];
  const body = route.documentedBody ?? route.body;
  return {
    operationId,
    summary,
    ...(needsOperator && { description: "For operators." }),
    requestParams: {
      ...(key && { path: z.object({ [key]: z.string() }) }),
      ...(query && { query: query as z.ZodObject }),
      ...(headers && { header: headers }),
    },
    ...(body && { requestBody: { required: true, content: { "application/json": { schema: body } } } }),
    responses: {
      ...Object.fromEntries(successes),
      default: { description: "A problem", content: { "application/problem+json": { schema: problem } } },
    },
  };
}

export function describeApi(routes: readonly Route[]): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of routes) (paths[route.path.replace(/:(\w+)/, "{$1}")] ??= {})[route.method] = operationOf(route);
  return createDocument(
    {
      openapi: "3.1.0",
      info: { title: "ActionTable", version: "1" },
      // Relative, so that it holds behind any proxy. "." would end in a slash, and each path begins with one.
      servers: [{ url: "../api" }],
      security: [{ bearer: [] }],
      components: { securitySchemes: { bearer: { type: "http", scheme: "bearer" } } },
      paths,
    },
    { allowEmptySchema: { unknown: true } },
  );
}
