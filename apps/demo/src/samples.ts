import type { Engine, VirtualClock } from "@actiontable/engine";
import { clerk, manager } from "./cast.ts";
import { setPaper } from "./printer.ts";

const CLAIMS = [
  { title: "Team lunch", amount: 186.4, kind: "Meals" },
  { title: "Train to the customer workshop", amount: 129, kind: "Travel" },
  { title: "Laptops for the new office", amount: 8450, kind: "Equipment" },
  { title: "Conference ticket", amount: 950, kind: "Other" },
];

/** Something for every role to do, and one parked call for the operator. */
export async function addSamples(engine: Engine, clock: VirtualClock): Promise<void> {
  const order = (personName: string, paymentDetails: string): Promise<unknown> =>
    engine.create("correspondence", { user: clerk, data: { PersonInfo: { personName, paymentDetails } } });
  setPaper(false);
  await order("Sample Supplier", "Your invoice has been paid.");
  await clock.advance(2 * 3_600_000, engine);
  setPaper(true);
  await order("Sample Customer", "Your monthly payment changes with the new rate. ".repeat(165));
  for (const claim of CLAIMS) {
    await clock.advance(600_000, engine);
    const { id } = await engine.create("expense", {
      user: clerk,
      data: { Claim: { ...claim, account: "ACCT-1001" } },
    });
    if (claim.title !== "Team lunch") continue;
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
