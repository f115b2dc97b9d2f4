import type { Engine, VirtualClock } from "@actiontable/engine";
import { clerk, manager } from "./cast.ts";
import { setPaper } from "./printer.ts";

const CLAIMS = {
  "Team lunch": 186.4,
  "Train to the customer workshop": 129,
  "Laptops for the new office": 8450,
  "Conference ticket": 950,
};

/** Something for every role to do, and one parked call for the operator. */
export async function addSamples(engine: Engine, clock: VirtualClock): Promise<void> {
  const order = (personName: string, paymentDetails: string): Promise<unknown> =>
    engine.create("correspondence", { user: clerk, data: { PersonInfo: { personName, paymentDetails } } });
  setPaper(false);
  await order("Sample Supplier", "Your invoice has been paid.");
  await clock.advance(2 * 3_600_000, engine);
  setPaper(true);
  await order("Sample Customer", "Your monthly payment changes with the new rate. ".repeat(165));
  for (const [title, amount] of Object.entries(CLAIMS)) {
    await clock.advance(600_000, engine);
    const { id } = await engine.create("expense", {
      user: clerk,
      data: { Claim: { title, amount, account: "ACCT-1001" } },
    });
    if (title !== "Team lunch") continue;
    await clock.advance(3 * 3_600_000, engine);
    await engine.change(id, { user: manager, command: "approve" });
  }
  const neededBy = new Date(clock.now() + 30 * 86_400_000);
  const purchase = (Order: object): Promise<{ id: string }> =>
    engine.create("purchase-order", { user: clerk, data: { Order: { neededBy, ...Order } } });
  await purchase({ number: "PO-1041", supplier: "Sample Tools", total: 2400, isNewSupplier: true });
  await clock.advance(600_000, engine);
  const { id } = await purchase({ number: "PO-1042", supplier: "Sample Machines", total: 125_000 });
  await clock.advance(3_600_000, engine);
  await engine.change(id, { user: manager, command: "approve", comment: "The old press is beyond repair." });
  await engine.runDue();
}
