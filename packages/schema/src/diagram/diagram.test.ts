import { SyntaxValidator } from "fast-xml-validator";
import { expect, it } from "vitest";
import { drawDiagram } from "./index.ts";

const tableWith = (state) => ({
  defaultAcl: ["Owner"],
  actionTable: [
    { EventType: "OnCreate", NewState: state, Condition: "true" },
    { EventType: "OnEnter", NewState: state, Condition: "true", ExpiryInterval: "120" },
    { EventType: "OnExpiry", State: state, NewState: state, Condition: "true", Caption: "Remind" },
    {
      EventType: "OnChange",
      State: state,
      NewState: "Done",
      Condition: 'session.command === "approve"',
      TransitionACL: "Manager",
      Flags: "8",
    },
    { EventType: "OnDelete", State: state, Condition: "true" },
  ],
});
const odd = tableWith('end"]; <script>&amp;\\ `x`\n-->');

it.each([
  ["mermaid", /s2\(\["Done"\]\):::final/],
  ["dot", /label="Done", peripheries=2/],
  ["svg", /rx="7"/],
])("shows captions, roles, timers and end states in %s", (format, endState) => {
  const diagram = drawDiagram(tableWith("Waiting"), format);
  for (const text of ["Remind", "approve", "by Manager", "by Owner", " 2 h"]) expect(diagram).toContain(text);
  expect(diagram).toMatch(endState);
});

it("keeps an odd state name as text", () => {
  expect(drawDiagram(odd, "mermaid")).toContain(
    's1("end#34;#93;#59; #60;script#62;#38;amp#59;#92; #96;x#96; #45;#45;#62;<br/>',
  );
  expect(drawDiagram(tableWith("direction LR"), "mermaid")).toContain('s1("direction#32;LR<br/>');
  expect(drawDiagram(odd, "dot")).toContain('label="end\\"]; <script>&amp;amp;\\\\ `x` -->\\n');
  const svg = drawDiagram(odd, "svg");
  expect(SyntaxValidator.validate(svg)).toBe(true);
  expect(svg).not.toMatch(/<script|NaN|undefined/);
});

it("highlights an instance's state and path", () => {
  const svg = drawDiagram(tableWith("Waiting"), "svg", { current: "Done", takenRows: [1, 4] });
  expect([svg.match(/class="node current"/g).length, svg.match(/class="edge taken"/g).length]).toEqual([1, 2]);
});
