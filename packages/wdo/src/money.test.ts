import * as fc from "fast-check";
import { expect, it } from "vitest";
import { defineWdo } from "./index.ts";

const write = (writer, value, scale) =>
  defineWdo("W", { attributes: { a: { type: "MONEY", scale } } }).acceptAttribute("a", value, writer);

/** `units` is the amount times 10^decimals. */
const numberOf = (units, decimals) => Number(`${units}e-${decimals}`);

function roundedExactly(numerator, denominator) {
  const magnitude = ((numerator < 0n ? -numerator : numerator) * 2n + denominator) / (2n * denominator);
  return numerator < 0n ? -magnitude : magnitude;
}

it.each([
  [2.5 * 1.19, 2.98],
  [-2.5 * 1.19, -2.98],
  [1.005, 1.01],
  [2.675, 2.68],
  [2.974999, 2.97],
  [1000.005 - 1000, 0.01],
  [-1e-9, 0],
  [1234567890123.455, 1234567890123.46],
  [69999999999999.99, 69999999999999.99],
])("rounds a script's %d to %d", (amount, stored) => {
  expect(write("script", amount)).toBe(stored);
});

it("gives every price up to 50 at a rate of 1.15 as decimal arithmetic does", () => {
  const cents = Array.from({ length: 5000 }, (_, at) => BigInt(at + 1));
  expect(cents.map((price) => write("script", numberOf(price, 2) * 1.15))).toEqual(
    cents.map((price) => numberOf(roundedExactly(price * 115n, 100n), 2)),
  );
});

it("agrees with exact arithmetic on products, discounts and shares, at every scale", () => {
  // Round figures, since only they end on a half.
  const amount = fc.tuple(fc.bigInt(-99_999n, 99_999n), fc.constantFrom(1n, 5n, 25n, 50n)).map(([a, b]) => a * b);
  const rate = fc.tuple(fc.bigInt(1n, 200n), fc.constantFrom(1n, 10n, 100n)).map(([a, b]) => a * b);
  fc.assert(
    fc.property(fc.nat(6), amount, amount, rate, fc.bigInt(1n, 40n), (scale, price, discount, factor, shares) => {
      const [a, b, r] = [numberOf(price, scale), numberOf(discount, scale), numberOf(factor, 4)];
      expect([a * r, (a - b) * r, a + a * r, a / Number(shares)].map((each) => write("script", each, scale))).toEqual(
        [
          roundedExactly(price * factor, 10_000n),
          roundedExactly((price - discount) * factor, 10_000n),
          roundedExactly(price * (10_000n + factor), 10_000n),
          roundedExactly(price, shares),
        ].map((units) => numberOf(units, scale)),
      );
    }),
    { numRuns: 10_000 },
  );
});

it("keeps every amount within a scale's limit exactly, as a number and as text", () => {
  const limits = [7e13, 7e13, 7e13, 7e12, 5e11, 6e10, 7e9];
  fc.assert(
    fc.property(fc.nat(6), fc.bigInt(0n, 10n ** 9n), (scale, below) => {
      const units = String(BigInt(limits[scale]) * 10n ** BigInt(scale) - below);
      const text = scale === 0 ? units : `${units.slice(0, -scale)}.${units.slice(-scale)}`;
      for (const given of [text, Number(text)]) expect(write("caller", given, scale).toFixed(scale)).toBe(text);
    }),
    { numRuns: 2000 },
  );
});

it.each([
  ["12.50", undefined, 12.5],
  ["-12.5000", undefined, -12.5],
  ["-0.00", undefined, 0],
  [1.1 * 3, undefined, 3.3],
  [0.004, 3, 0.004],
  ["1200", 0, 1200],
])("takes a caller's %j at scale %s", (amount, scale, stored) => {
  expect(write("caller", amount, scale)).toBe(stored);
});

it.each([[0.004], [1.005], ["12.501"], [12.5, 0], [""], ["1e3"], ["1,200"], [" 12"], [8e9, 6]])(
  "refuses a caller's %j rather than round it",
  (amount, scale) => {
    expect(() => write("caller", amount, scale)).toThrow(/W.a is of type MONEY .* decimals/);
  },
);

it("refuses a scale that is out of range, or not of MONEY", () => {
  for (const attribute of [
    { type: "MONEY", scale: 7 },
    { type: "DOUBLE", scale: 2 },
  ])
    expect(() => defineWdo("W", { attributes: { a: attribute } })).toThrow(/scale/);
});
