const DESCRIPTIONS = new Map([
  [5, "Invalid procedure call or argument"],
  [6, "Overflow"],
  [7, "Out of memory"],
  [9, "Subscript out of range"],
  [10, "This array is fixed or temporarily locked"],
  [11, "Division by zero"],
  [13, "Type mismatch"],
  [91, "Object variable not set"],
  [92, "For loop not initialized"],
  [94, "Invalid use of Null"],
  [424, "Object required"],
  [429, "ActiveX component can't create object"],
  [438, "Object doesn't support this property or method"],
  [450, "Wrong number of arguments or invalid property assignment"],
  [451, "Object not a collection"],
  [457, "This key is already associated with an element of this collection"],
  [500, "Variable is undefined"],
  [501, "Illegal assignment"],
  [506, "Class not defined"],
  [3021, "Either BOF or EOF is True"],
  [3265, "Item cannot be found in the collection"],
  [5017, "Syntax error in regular expression"],
  [32811, "Element not found"],
]);

export function describeError(number: number): string {
  return DESCRIPTIONS.get(number) ?? "Unknown runtime error";
}

/** A run-time error with VBScript's own number. It is the only kind that On Error Resume Next can catch. */
export class VbError extends Error {
  readonly number: number;
  readonly description: string;
  readonly source: string;

  /** `detail` is for the author of the script, and no part of `Err.Description`. */
  constructor(
    number: number,
    detail?: string,
    description: string = describeError(number),
    source: string = "Microsoft VBScript runtime error",
  ) {
    super(`VBScript error ${number}: ${description}${detail ? `: ${detail}` : ""}`);
    this.number = number;
    this.description = description;
    this.source = source;
  }
}

export function fail(number: number, detail?: string): never {
  throw new VbError(number, detail);
}
