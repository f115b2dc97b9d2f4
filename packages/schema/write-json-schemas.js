import { writeFileSync } from "node:fs";
import * as z from "zod";
import { definitionFileSchema, scenarioSchema } from "./dist/index.js";

for (const [name, schema] of Object.entries({ definition: definitionFileSchema, scenario: scenarioSchema })) {
  const jsonSchema = z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema: part }) {
      if (zodSchema instanceof z.ZodUndefined) part.not = {};
      // Editors compile patterns without Unicode property classes.
      if (part.pattern?.includes("\\p{")) delete part.pattern;
      if (part.allOf) part.allOf = part.allOf.filter(({ pattern }) => !pattern?.includes("\\p{"));
    },
  });
  writeFileSync(
    `dist/${name}.schema.json`,
    `${JSON.stringify({ title: `ActionTable ${name}`, ...jsonSchema }, null, 2)}\n`,
  );
}
