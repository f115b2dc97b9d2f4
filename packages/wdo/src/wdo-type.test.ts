import { describe, expect, it, onTestFinished, vi } from "vitest";
import { defineWdo } from "./index.ts";

const accept = (type, value, writer = "caller") =>
  defineWdo("W", { attributes: { a: { type } } }).acceptAttribute("a", value, writer);

describe("attribute types", () => {
  it.each([
    ["MONEY", 0.1 + 0.2, 0.3],
    ["INT32", -(2 ** 31), -(2 ** 31)],
    ["INT64", 2n ** 63n - 1n, "9223372036854775807"],
    ["INT64", "007", "7"],
    ["INT64", 12, "12"],
    ["DATE", "2028-02-29", "2028-02-29"],
    ["DATE", "2030-12-31T00:00:00+01:00", "2030-12-31"],
    ["DATE", "2030-12-31T23:30:00-08:00", "2030-12-31"],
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
    ["MONEY", "12,50"],
    ["MONEY", 1e15],
    ["DATE", "2030-02-30"],
    ["DATE", "01/02/2030"],
    ["DATETIME", "2030-01-01T25:00"],
    ["DATETIME", new Date(NaN)],
  ])("%s refuses %s, and names the attribute", (type, value) => {
    expect(() => accept(type, value)).toThrow(expect.objectContaining({ code: "INVALID_DATA", attribute: "W.a" }));
  });

  it.each(["Europe/Berlin", "Pacific/Kiritimati", "America/Los_Angeles", "UTC"])(
    "gives a Date's day in %s, unless it is midnight UTC",
    (zone) => {
      vi.stubEnv("TZ", zone);
      onTestFinished(() => vi.unstubAllEnvs());
      expect(new Date(2030, 11, 31).getTimezoneOffset() === 0).toBe(zone === "UTC");
      const dates = [new Date(2030, 11, 31), new Date(2030, 11, 31, 23, 59), new Date("2030-12-31")];
      for (const writer of ["caller", "script", "host"])
        expect(dates.map((date) => accept("DATE", date, writer))).toEqual(Array(3).fill("2030-12-31"));
      expect(accept("DATE", new Date(1850, 0, 1))).toBe("1850-01-01");
      expect(accept("DATE", "2030-12-31T00:00:00+01:00")).toBe("2030-12-31");
    },
  );

  it("takes only script forms from scripts", () => {
    expect(() => accept("MONEY", "12.50", "script")).toThrow(/takes a number/);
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

  it("keeps the internal attributes of the items that come back unchanged", () => {
    const stored = [
      { amount: 1, limit: 5000, paid: true },
      { amount: 2, limit: 5000, paid: true },
      { amount: 2, limit: 5000, paid: false },
    ];
    const paid = (items) => lines.accept(items, "caller", stored).map((item) => item.paid);
    expect(paid([{ amount: 9 }, { amount: 2 }, { amount: 1 }, { amount: 2 }])).toEqual([undefined, true, true, false]);
    expect(paid([{ amount: 1 }, { amount: 1 }, { amount: 1, note: "edited" }])).toEqual([true, undefined, undefined]);
    expect(paid([stored[2], stored[0], { amount: 2 }])).toEqual([false, true, true]);
    for (const forged of [[stored[0], stored[0]], [{ amount: 3, paid: true }], [{ amount: 1, paid: false }]])
      expect(() => paid(forged)).toThrow(/internal|constant/);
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
