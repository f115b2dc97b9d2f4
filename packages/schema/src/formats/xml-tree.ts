import { XMLParser } from "fast-xml-parser";
import { SyntaxValidator } from "fast-xml-validator";
import { TABLE_LIMITS } from "../columns.ts";
import { ActionTableError, quote } from "../errors.ts";
import { badTable, checkRowCount, lineAt } from "./file-errors.ts";

type Node = Record<string | symbol, unknown>;
type Namespaces = ReadonlyMap<string, string>;

// With a prefix, attributes named `constructor` or `__proto__` are as harmless as any other.
const PREFIX = "@";
const METADATA = XMLParser.getMetaDataSymbol() as symbol;
const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

/** An element of a parsed document, with its names resolved against the namespaces in force. */
export class XmlElement {
  readonly namespace: string;
  readonly name: string;
  readonly #document: string;
  readonly #node: Node;
  readonly #tag: string;
  readonly #attributes: Record<string, string>;
  readonly #namespaces: Namespaces;

  constructor(document: string, node: Node, inherited: Namespaces) {
    this.#document = document;
    this.#node = node;
    this.#tag = Object.keys(node).find((key) => key !== ":@") as string;
    this.#attributes = (node[":@"] ?? {}) as Record<string, string>;
    const declared = Object.keys(this.#attributes)
      .filter((key) => key === "@xmlns" || key.startsWith("@xmlns:"))
      .map((key) => [key.slice("@xmlns:".length), String(this.#attributes[key]).toLowerCase()] as const);
    this.#namespaces = declared.length > 0 ? new Map([...inherited, ...declared]) : inherited;
    const colon = this.#tag.indexOf(":");
    this.name = this.#tag.slice(colon + 1);
    this.namespace = this.#namespaces.get(this.#tag.slice(0, Math.max(colon, 0))) ?? "";
  }

  /** `namespace` is in lower case. */
  is(namespace: string, name: string): boolean {
    return this.name === name && this.namespace === namespace;
  }

  children(): XmlElement[] {
    return elementsAmong(this.#document, this.#node[this.#tag] as Node[], this.#namespaces);
  }

  /** The names of the attributes that are in no namespace. */
  plainAttributeNames(): string[] {
    return Object.keys(this.#attributes).flatMap((key) => (key.includes(":") || key === "@xmlns" ? [] : key.slice(1)));
  }

  attribute(name: string, namespace?: string): string | undefined {
    if (namespace === undefined) return this.#decode(this.#attributes[PREFIX + name]);
    for (const [prefix, uri] of this.#namespaces) {
      const value = uri === namespace ? this.#attributes[`${PREFIX}${prefix}:${name}`] : undefined;
      if (value !== undefined) return this.#decode(value);
    }
    return undefined;
  }

  error(message: string): ActionTableError {
    return badTable(message, lineAt(this.#document, (this.#node[METADATA] as { startIndex: number }).startIndex));
  }

  // The parser's own decoding drops or keeps some references silently.
  #decode(text: string | undefined): string | undefined {
    return text?.replace(/&(?:#x([\da-f]+);|#(\d+);|(\w+);)?/gi, (found, hex?: string, decimal?: string, name = "") => {
      const code = hex ? parseInt(hex, 16) : Number(decimal);
      const character = code <= 0x10ffff ? String.fromCodePoint(code) : ENTITIES.get(name);
      if (character === undefined)
        throw this.error(`${quote(found)} is not valid in XML. Write an ampersand as &#x26;`);
      return character;
    });
  }
}

function elementsAmong(document: string, nodes: Node[], namespaces: Namespaces): XmlElement[] {
  return nodes.filter((node) => !("#text" in node)).map((node) => new XmlElement(document, node, namespaces));
}

function refuseDoctype(text: string): void {
  const doctype = text.search(/<!DOCTYPE/i);
  if (doctype >= 0) throw badTable("A DOCTYPE is not accepted, and ADO writes none. Remove it.", lineAt(text, doctype));
}

function checkWellFormed(text: string): void {
  try {
    SyntaxValidator.validate(text, { multipleRoots: false });
  } catch (error) {
    const { message, line } = error as Error & { line?: number };
    const isCutOff = !/<\/(\w+:)?xml\s*>/.test(text);
    const remedy = isCutOff ? "The file ends before </xml>: if it was cut off, get a whole copy." : "Mend it there.";
    const problem = message.replace(/\s+/g, " ").slice(0, 200);
    throw badTable(`The XML is malformed: ${problem} ${remedy}`, isCutOff ? lineAt(text, text.trimEnd().length) : line);
  }
}

/** The root element of a well-formed document within the limits. */
export function parseXml(text: string): XmlElement {
  refuseDoctype(text);
  let elements = 0;
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: PREFIX,
    ignorePiTags: true,
    trimValues: false,
    parseTagValue: false,
    processEntities: false,
    captureMetaData: true,
    jPath: false,
    updateTag(tag, path) {
      if (typeof path !== "string" && path.getDepth() > TABLE_LIMITS.nesting) {
        throw badTable(`The XML nests deeper than ${TABLE_LIMITS.nesting} elements, so it is no ADO recordset.`);
      }
      // An updated row takes four elements.
      checkRowCount(++elements / 4 - 100);
      return tag;
    },
  });
  // Parsing comes first because it enforces the limits. It accepts much that is malformed, so validation follows.
  let nodes: Node[];
  try {
    nodes = parser.parse(text);
  } catch (error) {
    if (error instanceof ActionTableError) throw error;
    checkWellFormed(text);
    throw badTable(`The XML cannot be read: ${(error as Error).message}`);
  }
  checkWellFormed(text);
  const [root] = elementsAmong(text, nodes, new Map());
  if (!root) throw badTable("The file holds no XML element. Save the recordset with adPersistXML.", 1);
  return root;
}
