import { Parser } from "acorn";

class IndexedNames extends Array<string> {
  readonly #indexes = new Map<string, number>();

  override push(name: string): number {
    this.#indexes.set(name, this.length);
    return super.push(name);
  }

  override indexOf(name: string): number {
    return this.#indexes.get(name) ?? -1;
  }
}

interface ScopedParser {
  enterScope(flags: number): void;
  currentScope(): Record<"var" | "lexical" | "functions", string[]>;
}

/** acorn searches a scope's names one by one for each declaration, so a script with very many would stall the host. */
export class LinearParser extends (Parser as unknown as Pick<typeof Parser, "parse"> & (new () => ScopedParser)) {
  override enterScope(flags: number): void {
    super.enterScope(flags);
    const scope = this.currentScope();
    scope.var = new IndexedNames();
    scope.lexical = new IndexedNames();
    scope.functions = new IndexedNames();
  }
}
