import { XMLValidator } from "fast-xml-parser";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { defineWdo, fromXml, splitXml, toXml } from "./index.ts";

const lengths = (xml) => splitXml(xml).map((piece) => piece.length);

describe("splitXml", () => {
  it.each([
    [0, [0]],
    [3900, [3900]],
    [3901, [3900, 1]],
    [7800, [3900, 3900]],
    [8000, [3900, 3900, 200]],
  ])("cuts %i characters into %j", (length, expected) => {
    expect(lengths("x".repeat(length))).toEqual(expected);
  });

  it("cuts one short rather than split a surrogate pair, but not for a lone surrogate", () => {
    expect(lengths(`${"x".repeat(3899)}😀y`)).toEqual([3899, 3]);
    expect(lengths(`${"x".repeat(3898)}😀y`)).toEqual([3900, 1]);
    expect(lengths(`${"x".repeat(3899)}\ud83dy`)).toEqual([3900, 1]);
  });
});

describe("the XML form", () => {
  it("names the WDO, its attributes, their types and values", () => {
    const claim = defineWdo("Claim", { attributes: { amount: { type: "MONEY" } } });
    expect(toXml(claim, { amount: 1.5 })).toBe(
      '<wdo name="Claim"><attribute name="amount" type="MONEY" value="1.5"/></wdo>',
    );
  });

  it("is well-formed and exact for any names and strings", async () => {
    const fields = defineWdo("Fields", "open");
    const tricky = fc.constantFrom("_x0041", "_", "\0", "&amp;", "\ud800", "\r\n", "]]>", '"', "'", " ", "constructor");
    const text = fc.string({ unit: fc.oneof(tricky, fc.string({ unit: "binary", maxLength: 2 })) });
    await fc.assert(
      fc.property(
        text.filter((name) => name !== "__proto__"),
        text,
        (name, value) => {
          const xml = toXml(fields, { [name]: value });
          expect(XMLValidator.validate(xml)).toBe(true);
          expect(xml).not.toMatch(/[\p{Cc}\p{Cs}]/u);
          expect(Object.entries(fromXml(xml))).toEqual([[name, value]]);
        },
      ),
      { numRuns: 1000 },
    );
  });

  it("refuses a cut-off document", () => {
    expect(() => fromXml('<wdo name="A"><attribute name="a" type="INT32" value="1"/>')).toThrow(/whole <wdo>/);
  });
});
