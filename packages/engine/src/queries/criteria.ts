import { ActionTableError, didYouMean, quote } from "@actiontable/schema";
import { type AttributeValue, describeValue, TYPE_RULES } from "@actiontable/wdo";
import type { IndexedAttribute } from "../indexing/indexing.ts";
import { afterAllWith, COMPARED_LENGTH, compareKeys, KINDS, sortKeyOf, WORDS, wordsOf } from "../indexing/sort-keys.ts";
import { type Criterion, justAfter } from "../store/value-queries.ts";
import type { Version } from "../versions.ts";

// Turns `where`, `orderBy` and `search` into ranges of sort keys.

const OPERATORS = ["gt", "gte", "lt", "lte", "in", "startsWith"];
const COMPARABLE = new RegExp(`^\\P{Cs}{0,${COMPARED_LENGTH}}$`, "u");
const MAX_IN = 1000;
const MAX_WORDS = 64;

export interface Indexed extends IndexedAttribute {
  definitionIds: number[];
  /** The versions that index it in this way. */
  versions: Version[];
}

const invalid = (option: string, attribute: string, problem: string): ActionTableError =>
  new ActionTableError("INVALID_DATA", `${option}: ${quote(attribute)} ${problem}`, { attribute });

/** It goes by each definition's latest version among these. */
export function indexedAs(option: string, path: string, versions: readonly Version[]): Indexed {
  const within = ({ indexing }: Version): IndexedAttribute | undefined =>
    indexing.attributes.find((each) => each.path === path);
  const latest = [...new Map(versions.map((version) => [version.definitionId, version])).values()];
  const indexing = latest.filter(within);
  const indexed = indexing[0] && within(indexing[0]);
  if (!indexed) {
    const known = [...new Set(latest.flatMap((version) => version.indexing.attributes.map((each) => each.path)))];
    const others =
      didYouMean(path, known, 2) || (known.length > 0 ? ` These are: ${known.slice(0, 32).join(", ")}.` : "");
    throw invalid(option, path, `is not an indexed attribute.${others} To index one, declare it with "indexed": true.`);
  }
  const isAlike = (version: Version): boolean => {
    const its = within(version);
    return its !== undefined && KINDS[its.type] === KINDS[indexed.type] && its.isList === indexed.isList;
  };
  if (!indexing.every(isAlike))
    throw invalid(option, path, "has another type in another definition. Name the definition.");
  const definitionIds = indexing.map(({ definitionId }) => definitionId);
  return {
    ...indexed,
    definitionIds,
    versions: versions.filter((each) => isAlike(each) && definitionIds.includes(each.definitionId)),
  };
}

/** A bound need not fit the attribute's scale or range, so any number will do for a number. */
function keyOf({ path, type }: Indexed, operand: unknown): string {
  const isNumber = KINDS[type] === KINDS.DOUBLE;
  const { accept, expected } = TYPE_RULES[isNumber ? "DOUBLE" : type];
  const value: AttributeValue | undefined = accept(
    isNumber && typeof operand === "string" && /^[+-]?\d+(\.\d+)?$/.test(operand) ? Number(operand) : operand,
  );
  if (value === undefined)
    throw invalid(
      "where",
      path,
      `is of type ${type}, and is compared with ${expected}, not ${describeValue(operand)}.`,
    );
  if (typeof value === "string" && !COMPARABLE.test(value))
    throw invalid(
      "where",
      path,
      `is compared with valid text of up to ${COMPARED_LENGTH} characters. Use startsWith for longer text.`,
    );
  return sortKeyOf(type, value);
}

/** Like the condition itself, an operator that is undefined counts as left out. */
export function operatorsOf(condition: unknown): [operator: string, operand: unknown][] {
  const isOperators = condition === undefined || Object.prototype.toString.call(condition) === "[object Object]";
  return Object.entries(isOperators ? (condition ?? {}) : { in: [condition] }).filter(
    ([, operand]) => operand !== undefined,
  );
}

export function criterionOf(indexed: Indexed, condition: unknown): Criterion {
  const { path, type, definitionIds } = indexed;
  let [from, to] = [KINDS[type], afterAllWith(KINDS[type])];
  let values: string[] | undefined;
  for (const [operator, operand] of operatorsOf(condition)) {
    if (!OPERATORS.includes(operator))
      throw invalid(
        "where",
        path,
        `has no operator ${quote(operator)}.${didYouMean(operator, OPERATORS, 1)} The operators are ${OPERATORS.join(", ")}; a plain value must be equal.`,
      );
    if (operator === "startsWith" && type !== "STRING")
      throw invalid("where", path, `is of type ${type}, and startsWith is for STRING. Use gte and lt.`);
    if (operator === "in") {
      if (!Array.isArray(operand) || operand.length > MAX_IN)
        throw invalid("where", path, `takes a list of up to ${MAX_IN} values for "in".`);
      values = [...new Set(operand.map((each) => keyOf(indexed, each)))];
      continue;
    }
    const key = keyOf(indexed, operand);
    const lower = { gt: justAfter(key), gte: key, startsWith: key }[operator];
    const upper = { lt: key, lte: justAfter(key), startsWith: afterAllWith(key) }[operator];
    if (lower && compareKeys(lower, from) > 0) from = lower;
    if (upper && compareKeys(upper, to) < 0) to = upper;
  }
  values = values?.filter((key) => compareKeys(key, from) >= 0 && compareKeys(key, to) < 0).sort(compareKeys);
  if (values?.[0]) [from, to] = [values[0], justAfter(values.at(-1) as string)];
  return { definitionIds, attribute: path, from, to, values };
}

/** Each word must begin a word of the title or the reference. Text with no letter or digit finds nothing. */
export function criteriaOfSearch(search: string, versions: readonly Version[]): Criterion[] {
  const definitionIds = [...new Set(versions.map(({ definitionId }) => definitionId))];
  const words = wordsOf(search);
  if (words.length > MAX_WORDS)
    throw new ActionTableError("INVALID_DATA", `search: It takes up to ${MAX_WORDS} words. Use fewer.`);
  if (words.length === 0)
    return search.trim() ? [{ definitionIds, attribute: WORDS, from: "w", to: "w", values: [] }] : [];
  return words.map((word) => ({ definitionIds, attribute: WORDS, from: word, to: afterAllWith(word) }));
}

export function orderOf(orderBy: string, versions: readonly Version[]): Indexed & { isDescending: boolean } {
  const indexed = indexedAs("orderBy", orderBy.replace(/^-/, ""), versions);
  if (indexed.isList)
    throw invalid(
      "orderBy",
      indexed.path,
      "is in a list, so an instance has no one value of it. Sort by another attribute.",
    );
  return { ...indexed, isDescending: orderBy.startsWith("-") };
}
