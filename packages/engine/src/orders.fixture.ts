import { on, onChange, onCreate, onDelete, setUp } from "./engine.fixture.ts";

export const ORDER_ROWS = [
  onCreate("Review", { Condition: "!('total' in Order) || Order.total !== 13" }),
  onChange("Review", "Done", on("approve", { TransitionACL: "Manager", Flags: "8" })),
  onChange("Review", "Review", { Condition: "session.command === null" }),
  onDelete("Review"),
];

export const ORDERS = {
  title: "{Order.number}: {Order.supplier}",
  commands: { approve: {} },
  wdos: {
    Order: {
      attributes: {
        number: { type: "STRING" },
        supplier: { type: "STRING", indexed: true },
        total: { type: "MONEY", indexed: true },
        due: { type: "DATE", indexed: true },
        serial: { type: "INT64", indexed: true },
        urgent: { type: "BOOLEAN", indexed: true },
        note: { type: "STRING" },
      },
    },
    Lines: { list: true, attributes: { count: { type: "INT32", indexed: true }, text: { type: "STRING" } } },
  },
};

export const setUpOrders = (newDatabase, rows = ORDER_ROWS, options) =>
  setUp(newDatabase, rows, { definition: ORDERS, ...options });

/** Every page's items. */
export async function listAll(engine, options) {
  const items = [];
  for (let cursor; cursor !== null;) {
    const page = await engine.list({ ...options, cursor });
    items.push(...page.items);
    cursor = page.next;
  }
  return items;
}
