import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diffDefinitions, mergeDefinitions } from "./index.ts";
import { toRows } from "../index.ts";

const row = (ID, Caption, more) => ({
  ID,
  Caption,
  EventType: "OnChange",
  State: "A",
  NewState: Caption,
  Condition: Caption,
  ...more,
});
const diffRows = (was, now) => diffDefinitions({ name: "t", actionTable: was }, { name: "t", actionTable: now }).rows;

test("an inserted row does not make the renumbered ones look rewritten", () => {
  const changes = diffRows(
    [row(1, "a"), row(2, "b"), row(3, "c")],
    [row(1, "new"), row(2, "a"), row(3, "b", { Action: "x()" })],
  );
  expect(
    changes.map(({ kind, was, now, cells }) => [kind, was, now, cells.map(({ column }) => column).join()]),
  ).toEqual([
    ["added", null, 1, "ID,Caption,State,NewState,EventType,Condition"],
    ["changed", 1, 2, "ID"],
    ["removed", 3, null, "ID,Caption,State,NewState,EventType,Condition"],
    ["changed", 2, 3, "ID,Action"],
  ]);
});

test("a row that is only moved is named alone", () => {
  const [a, b, c] = [row(1, "a"), row(2, "b"), row(3, "c")];
  expect(diffRows([a, b, c], [c, a, b])).toEqual([
    { kind: "moved", was: 3, now: 1, isMoved: true, name: "c", cells: [] },
  ]);
});

test("the script and the declarations", () => {
  const limits = (constant) => ({ Limits: { attributes: { boss: { type: "MONEY", constant } } } });
  const was = { name: "t", actionTable: [], commonScript: "a\r\nb", wdos: limits(5000) };
  expect(diffDefinitions(was, { ...was, $schema: "x", commonScript: "a\nb\n", commands: {} }).isSame).toBe(true);
  expect(diffDefinitions(was, { ...was, commonScript: "a\nc", wdos: limits(8000), roles: ["Boss"] })).toEqual({
    isSame: false,
    rows: [],
    script: [{ line: 1, lines: [" a", "-b", "+c"] }],
    declarations: [
      { path: "wdos.Limits.attributes.boss.constant", was: 5000, now: 8000 },
      { path: "roles", now: ["Boss"] },
    ],
  });
});

test("the changes lead from one table to the other", () => {
  const letter = fc.constantFrom("", "a", "b");
  const table = fc
    .array(fc.record({ ID: letter, Caption: letter, State: letter, Condition: letter, Action: letter }))
    .map(toRows);
  fc.assert(
    fc.property(table, table, (was, now) => {
      const changes = diffRows(was, now);
      const untouched = was.filter((_row, at) => !changes.some((change) => change.was === at + 1));
      const rebuilt = now.map((_row, at) => {
        const change = changes.find((each) => each.now === at + 1);
        if (!change) return untouched.shift();
        return { ...was[change.was - 1], ...Object.fromEntries(change.cells.map((cell) => [cell.column, cell.now])) };
      });
      expect([toRows(rebuilt), untouched]).toEqual([now, []]);
    }),
  );
});

test("two edits of one version are brought together, and where they clash, mine stands", () => {
  const [a, b, c, d, e] = ["a", "b", "c", "d", "e"].map((name, at) => row(at + 1, name));
  const base = {
    name: "t",
    roles: ["A"],
    actionTable: [a, b, c, d, e],
    commonScript: "1\n2\n3\n4\n5\n",
    commands: { go: {} },
  };
  const mine = {
    ...base,
    actionTable: [{ ...a, Action: "mine" }, row(8, "x"), { ...b, Action: "mine" }, c, e],
    commonScript: "one\n2\n3\n4\n5\n",
    commands: { go: { label: "Go" } },
  };
  const theirs = {
    ...base,
    roles: ["B"],
    actionTable: [e, { ...a, Flags: 8 }, { ...b, Action: "theirs" }, { ...d, Action: "theirs" }, row(9, "y")],
    commonScript: "1\n2\n3\n4\nfive\n",
    commands: { go: {}, stop: {} },
  };
  expect(mergeDefinitions(base, mine, theirs)).toEqual({
    conflicts: ['Row "d"', 'Row "b", Action'],
    definition: {
      name: "t",
      roles: ["B"],
      actionTable: toRows([e, { ...a, Action: "mine", Flags: 8 }, row(8, "x"), { ...b, Action: "mine" }, row(9, "y")]),
      commonScript: "one\n2\n3\n4\nfive\n",
      commands: { go: { label: "Go" }, stop: {} },
    },
  });
});

test("merged with no change, any change comes out whole", () => {
  const letter = fc.constantFrom("", "a", "b");
  const table = fc.array(fc.record({ ID: letter, Caption: letter, Condition: letter, Action: letter }));
  const definition = table.map((rows) => ({ name: "t", actionTable: toRows(rows) }));
  fc.assert(
    fc.property(definition, definition, (base, changed) => {
      expect(mergeDefinitions(base, base, changed)).toEqual({ definition: changed, conflicts: [] });
      expect(mergeDefinitions(base, changed, base)).toEqual({ definition: changed, conflicts: [] });
    }),
  );
});

test("no change lands where neither side made it, and none is lost unannounced", () => {
  const script = (first, last) =>
    `function a() {\n  x();\n  ${first};\n  y();\n}\nfunction b() {\n  x();\n  5000;\n  y();\n}\n${last}`;
  const [a, b, c] = ["a", "b", "c"].map((name, at) => row(at + 1, name));
  const other = row(2, "other", { State: "B" });
  const merge = (...sides) => mergeDefinitions(...sides.map((side) => ({ name: "t", actionTable: [], ...side })));
  expect(
    merge(
      { commonScript: script(5000, 1), roles: ["A", "X"] },
      { commonScript: script(6000, 1), roles: ["A", "B", "X"] },
      { commonScript: script(8000, 2), roles: ["A", "C"] },
    ),
  ).toMatchObject({
    definition: { commonScript: script(6000, 2), roles: ["A", "B", "C"] },
    conflicts: ["The common script, at line 3"],
  });
  const mergeRows = (...tables) => merge(...tables.map((actionTable) => ({ actionTable })));
  const guarded = { ...b, TransitionACL: "Boss" };
  expect(mergeRows([a, b], [a, guarded], [a, other])).toMatchObject({
    definition: { actionTable: toRows([a, other, guarded]) },
    conflicts: ['Row "b"'],
  });
  expect(mergeRows([a, b, c], [b, a, c], [a, c, b])).toMatchObject({
    definition: { actionTable: toRows([b, a, c]) },
    conflicts: ["The order of the rows"],
  });
});
