import { expect, it, onTestFinished, vi } from "vitest";
import { LinearParser } from "./linear-parser.ts";

const parse = (source) => LinearParser.parse(source, { ecmaVersion: 2026 });

it.each(["let a; let a", "var a; let a", "let a; { var a }", "function a() {} let a"])("still refuses %s", (source) => {
  expect(() => parse(source)).toThrow("already been declared");
});

it("never searches through all of a scope's names", () => {
  const search = vi.spyOn(Array.prototype, "indexOf");
  onTestFinished(() => search.mockRestore());
  const { body } = parse(Array.from({ length: 1000 }, (_, index) => `let a${index}; var b${index};`).join(""));
  expect([body.length, search.mock.contexts.filter((list) => list.includes("a999")).length]).toEqual([2000, 0]);
});
