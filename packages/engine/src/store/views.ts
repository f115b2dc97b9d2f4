import { COMPARED_LENGTH, textKey, UNSET, WORDS } from "../indexing/sort-keys.ts";

/** What the two databases spell differently. */
export interface ViewPhrases {
  time(milliseconds: string): string;
  json(text: string): string;
}

/** The views that hosts may rely on. Each is a join, which neither database lets anyone write to. */
export function viewsSql({ time, json }: ViewPhrases): string[] {
  const ofVersion = "nullif(v.tenant, '') AS tenant, v.name AS definition";
  const entry = json("h.entry");
  const text = ["\t", "\n", "\r"].reduce(
    (sql, control) => `replace(${sql}, '${textKey(control)}', '${control}')`,
    "x.sort",
  );
  const views = {
    at_instances_view: `
      SELECT i.id, ${ofVersion}, v.version, i.reference, i.title, i.state, i.completed = 1 AS completed, i.revision, i.owner,
        ${time("i.created_at")} AS created_at, ${time("i.updated_at")} AS updated_at
      FROM at_instances i JOIN at_versions v ON v.id = i.version_id WHERE i.state IS NOT NULL`,
    at_values_view: `
      SELECT x.instance_id, ${ofVersion}, x.attribute, coalesce(x.number, substr(${text}, 2, ${COMPARED_LENGTH})) AS text, CAST(x.number AS NUMERIC) AS number
      FROM at_values x JOIN at_versions v ON v.id = x.definition_id WHERE x.attribute <> '${WORDS}' AND x.sort <> '${UNSET}'`,
    at_history_view: `
      SELECT h.instance_id, ${ofVersion}, h.seq AS sequence, ${time("h.at")} AS at, h.at AS at_ms,
        ${entry} ->> 'event' AS event, ${entry} ->> 'user' AS user_id, ${entry} ->> 'command' AS command,
        ${entry} ->> 'from' AS from_state, ${entry} ->> 'to' AS to_state, ${entry} -> 'error' ->> 'code' AS error
      FROM at_history h JOIN at_instances i ON i.id = h.instance_id JOIN at_versions v ON v.id = i.version_id`,
  };
  return Object.entries(views).map(([name, select]) => `CREATE VIEW ${name} AS ${select}`);
}
