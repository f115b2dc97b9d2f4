import { describe, expect, it } from "vitest";
import { codeOf, manager, MINUTE, owner, sql, STORES } from "../engine.fixture.ts";
import { setUpOrders } from "../orders.fixture.ts";

describe.each(STORES)("on %s", (_store, newDatabase) => {
  it("statistics give the time in each state, and how often each row was taken", async () => {
    const { engine, create, wait, clock } = await setUpOrders(newDatabase);
    const [first, second, third, deleted] = await Promise.all(Array.from({ length: 5 }, () => create()));
    await wait(10);
    await engine.change(first, { user: manager, command: "approve" });
    await engine.change(second, { user: owner, data: { Order: { note: "An edit does not end a stay." } } });
    expect(await codeOf(engine.change(second, { user: owner, command: "approve" }))).toBe("ACCESS_DENIED");
    await wait(10);
    await engine.delete(deleted, { user: owner });
    await wait(20);
    const since = new Date(clock.now());
    await engine.change(second, { user: manager, command: "approve" });
    await wait(60);
    await engine.change(third, { user: manager, command: "approve" });

    const { states, rows } = await engine.statistics("test");
    expect(states).toEqual([
      { state: "Review", instances: 1, stays: 4, medianMs: 30 * MINUTE, p95Ms: 100 * MINUTE },
      { state: "Done", instances: 3, stays: 0, medianMs: null, p95Ms: null },
    ]);
    expect(rows.map(({ taken }) => taken)).toEqual([5, 3, 1, 1]);
    const lately = await engine.statistics("test", { since: since.toISOString() });
    expect([lately.states[0].medianMs, lately.rows.map(({ taken }) => taken)]).toEqual([70 * MINUTE, [0, 2, 0, 0]]);
    expect(await codeOf(engine.statistics("test", { since: "last week" }))).toBe("INVALID_DATA");
  });

  it("the views show instances, values and history, and cannot be written", async () => {
    const { engine, definition, database } = await setUpOrders(newDatabase);
    const tenant = engine.tenant("acme");
    await tenant.deploy(definition);
    const Order = { number: "7", supplier: "Acme\nAG", total: 12.5, note: "\0 \\u0000 \ud800" };
    const { id } = await tenant.create("test", { user: owner, reference: "PO-7", data: { Order } });
    await codeOf(tenant.change(id, { user: owner, command: "approve" }));

    const [instance] = await sql(database, "SELECT * FROM at_instances_view WHERE NOT completed");
    expect(instance).toMatchObject({
      id,
      tenant: "acme",
      definition: "test",
      reference: "PO-7",
      title: "7: Acme AG",
      state: "Review",
    });
    expect(new Date(instance.created_at).toISOString()).toBe("2030-01-01T00:00:00.000Z");
    expect(
      await sql(database, "SELECT attribute, text FROM at_values_view WHERE number > 12 OR number IS NULL ORDER BY 1"),
    ).toEqual([
      { attribute: "Order.supplier", text: "Acme\nAG" },
      { attribute: "Order.total", text: "12.5" },
    ]);
    expect(
      await sql(database, "SELECT event, user_id, command, to_state, error FROM at_history_view ORDER BY sequence"),
    ).toEqual([
      { event: "OnCreate", user_id: "owner", command: null, to_state: "Review", error: null },
      { event: "OnChange", user_id: "owner", command: "approve", to_state: "Review", error: "ACCESS_DENIED" },
    ]);
    for (const view of ["instances", "values", "history"])
      await expect(sql(database, `DELETE FROM at_${view}_view`)).rejects.toThrow("view");
  });
});
