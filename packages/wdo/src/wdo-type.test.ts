import { describe, expect, it } from "vitest";
import { defineWdo } from "./index.ts";

const accept = (type, value, writer = "caller") =>
  defineWdo("W", { attributes: { a: { type } } }).acceptAttribute("a", value, writer);

describe("attribute types", () => {
  it.each([
    ["MONEY", 1.005, 1.01],
    ["MONEY", -1.005, -1.01],
    ["MONEY", 2.675, 2.68],
    ["MONEY", 0.1 + 0.2, 0.3],
    ["MONEY", -1e-9, 0],
    ["MONEY", 1234567890123.455, 1234567890123.46],
    ["INT32", -(2 ** 31), -(2 ** 31)],
    ["INT64", 2n ** 63n - 1n, "9223372036854775807"],
    ["INT64", "007", "7"],
    ["INT64", 12, "12"],
    ["DATE", "2028-02-29", "2028-02-29"],
    ["DATE", new Date("2030-05-06T23:59:00Z"), "2030-05-06"],
    ["DATETIME", "2030-05-06 10:00", "2030-05-06T10:00:00.000Z"],
    ["DATETIME", "2030-05-06T10:00:00+02:00", "2030-05-06T08:00:00.000Z"],
    ["DATETIME", "0001-01-01", "0001-01-01T00:00:00.000Z"],
  ])("%s takes %s as %s", (type, value, stored) => {
    expect(accept(type, value)).toBe(stored);
  });

  it.each([
    ["STRING", 7],
    ["STRING", null],
    ["BOOLEAN", "true"],
    ["INT32", 2 ** 31],
    ["INT32", 1.5],
    ["INT64", 2n ** 63n],
    ["INT64", 2 ** 53],
    ["DOUBLE", NaN],
    ["MONEY", "12"],
    ["MONEY", 1e15],
    ["DATE", "2030-02-30"],
    ["DATE", "01/02/2030"],
    ["DATETIME", "2030-01-01T25:00"],
    ["DATETIME", new Date(NaN)],
  ])("%s refuses %s, and names the attribute", (type, value) => {
    expect(() => accept(type, value)).toThrow(expect.objectContaining({ code: "INVALID_DATA", attribute: "W.a" }));
  });

  it("takes only script forms from scripts", () => {
    expect(() => accept("INT64", 5, "script")).toThrow(/bigint/);
    expect(() => accept("DATE", "2030-01-01", "script")).toThrow(/Date/);
  });

  it("initializes every type", () => {
    const types = ["STRING", "BOOLEAN", "INT32", "DOUBLE", "MONEY", "INT64", "DATE", "DATETIME"];
    const attributes = Object.fromEntries(types.map((type) => [type, { type }]));
    const initial = defineWdo("W", { attributes, initializeAttributes: true }).initial();
    expect(Object.values(initial)).toEqual(["", false, 0, 0, 0, "0", "1970-01-01", "1970-01-01T00:00:00.000Z"]);
    expect(defineWdo("W", { attributes }).initial()).toEqual({});
  });
});

describe("a caller's write", () => {
  const attributes = {
    amount: { type: "MONEY", requiredAtEnactment: true },
    note: { type: "STRING" },
    paid: { type: "BOOLEAN", internal: true },
    limit: { type: "MONEY", constant: 5000 },
  };
  const claim = defineWdo("Claim", { attributes });
  const lines = defineWdo("Lines", { attributes, list: true });

  it("sets the attributes that it names, and replaces a list whole", () => {
    expect(claim.accept({ note: "b" }, "caller", { amount: 1, note: "a" })).toEqual({ amount: 1, note: "b" });
    expect(lines.accept([{ note: "b" }], "caller", [{ amount: 1 }, {}])).toEqual([{ note: "b", limit: 5000 }]);
  });

  it.each([
    [{ paid: true }, /internal/],
    [{ limit: 5000 }, /constant/],
    [{ amout: 1 }, /not declared.*amount/],
    [{ constructor: 1 }, /not declared/],
    [[], /object of attributes/],
    [new Map(), /object of attributes/],
  ])("refuses %j", (input, message) => {
    expect(() => claim.accept(input, "caller")).toThrow(message);
  });

  it("cannot reach an internal WDO", () => {
    expect(() => defineWdo("Votes", { attributes, internal: true }).accept({}, "caller")).toThrow(/internal/);
  });

  it("must bring what is required at enactment, in every list item too", () => {
    expect(() => claim.checkEnactment(undefined)).toThrow(/Claim.amount is required/);
    expect(() => lines.checkEnactment([{ amount: 1 }, {}])).toThrow(/Lines\[1\].amount/);
  });

  it("takes any flat field into an open WDO, and null removes one", () => {
    const fields = defineWdo("Fields", "open");
    expect(fields.accept({ "urn:a": 1, b: null }, "caller", { b: "x" })).toEqual({ "urn:a": 1 });
    expect(() => fields.accept({ a: {} }, "caller")).toThrow(/text, a number or a Boolean/);
    expect(() => fields.accept(JSON.parse('{"__proto__":1}'), "caller")).toThrow(/reserved/);
  });
});
