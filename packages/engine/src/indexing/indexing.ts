import type { Data } from "@actiontable/evaluator";
import { type Definition, parseTitle } from "@actiontable/schema";
import type { AttributeType, WdoRecord } from "@actiontable/wdo";

export interface IndexedAttribute {
  /** Like `Order.total`. */
  path: string;
  wdo: string;
  attribute: string;
  type: AttributeType;
  isList: boolean;
}

/** What lists know of a version's data. */
export interface Indexing {
  attributes: IndexedAttribute[];
  /** `scale` is for MONEY. */
  title: (string | { wdo: string; attribute: string; scale?: number | undefined })[];
  /** The WDOs that those two read. An event loads them however large they are. */
  wdos: string[];
}

export const NO_INDEXING: Indexing = { attributes: [], title: [], wdos: [] };
const TITLE_LENGTH = 300;

export function indexingOf({ wdos = {}, title: template = "" }: Definition): Indexing {
  const attributes = Object.entries(wdos).flatMap(([wdo, { attributes: declared, list = false }]) =>
    Object.entries(declared).flatMap(([attribute, { type, indexed }]) =>
      indexed ? { path: `${wdo}.${attribute}`, wdo, attribute, type, isList: list } : [],
    ),
  );
  const title = parseTitle(template).map((part) => {
    if (typeof part === "string") return part;
    const { type, scale = 2 } = wdos[part.wdo]?.attributes[part.attribute] ?? {};
    return { ...part, scale: type === "MONEY" ? scale : undefined };
  });
  const read = [...attributes, ...title].flatMap((each) => (typeof each === "string" ? [] : each.wdo));
  return { attributes, title, wdos: [...new Set(read)] };
}

/** One line of text. An attribute that is unset leaves a gap. */
export function titleOf({ title }: Indexing, data: Data): string | null {
  let text = "";
  for (const part of title) {
    if (typeof part === "string") text += part;
    else {
      const record = (data[part.wdo] ?? {}) as WdoRecord;
      const value = Object.hasOwn(record, part.attribute) ? record[part.attribute] : "";
      text +=
        typeof value === "number" && part.scale !== undefined
          ? value.toFixed(part.scale)
          : String(value).slice(0, 2 * TITLE_LENGTH);
    }
  }
  text = text.replace(/[\p{Cc}\s]+/gu, " ").trim();
  return (text.length > TITLE_LENGTH ? `${text.slice(0, TITLE_LENGTH - 1)}…` : text).toWellFormed() || null;
}
