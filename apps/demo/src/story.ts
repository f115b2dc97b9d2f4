import type { Engine, Instance, VirtualClock } from "@actiontable/engine";
import { clerk, director, finance, manager } from "./cast.ts";
import { chapter, narrateEntry, say } from "./narrator.ts";

const DAY_MS = 86_400_000;

async function showRecords(engine: Engine, id: string): Promise<void> {
  const lengths =
    (await engine.records(id)).find(({ name }) => name === "Receipt")?.pieces.map((piece) => piece.length) ?? [];
  say(`The Receipt's XML has ${lengths.reduce((a, b) => a + b)} characters, stored as ${lengths.join(" + ")}.`);
}

/** `open` gives a new engine on the same database each time. */
export async function tellStory(open: () => Promise<Engine>, clock: VirtualClock): Promise<void> {
  let engine = await open();
  engine.subscribe(narrateEntry);

  async function submit(
    title: string,
    amount: number,
    account: string = "ACCT-1001",
    text: string = "",
  ): Promise<Instance> {
    const claim = await engine.create("expense", {
      user: clerk,
      data: { Claim: { title, amount, account }, Receipt: { text } },
    });
    await engine.runDue();
    return claim;
  }
  // The narrator prints each failure from the history.
  const told = (): void => {};

  chapter("A claim is approved and paid");
  const taxi = await submit("Taxi to the airport", 48.5);
  await engine.change(taxi.id, { user: manager, command: "approve", comment: "Fine" });
  say(`Its result: ${JSON.stringify((await engine.change(taxi.id, { user: finance, command: "pay" })).result)}`);

  chapter("A manager is refused: a claim above 5000 needs a director");
  const stand = await submit("Trade fair stand", 7200, "ACCT-closed");
  await engine.change(stand.id, { user: manager, command: "approve" }).catch(told);

  chapter("Two days pass, and the timer sends a reminder");
  await clock.advance(2 * DAY_MS, engine);

  chapter("A payment fails and is compensated");
  await engine.change(stand.id, { user: director, command: "approve" });
  await engine.change(stand.id, { user: finance, command: "pay" }).catch(told);
  say(`The claim is still ${(await engine.get(stand.id)).state}.`);

  chapter("A long Workflow Data Object overflows its record");
  const markup = (await engine.records(taxi.id)).find(({ name }) => name === "Receipt")?.pieces[0]?.length ?? 0;
  const receipt = "One night with breakfast. ".repeat(400).slice(0, 8000 - markup);
  const hotel = await submit("Hotel", 640, "ACCT-1001", receipt);
  await showRecords(engine, hotel.id);

  chapter("The engine is closed and opened again, and everything is still there");
  await engine.close();
  engine = await open();
  for (const { id, state, expiresAt } of (await engine.list()).items.toReversed()) {
    const [{ data }, history] = await Promise.all([engine.get(id), engine.history(id)]);
    const timer = expiresAt ? `, timer at ${expiresAt.slice(0, 16).replace("T", " ")}` : "";
    say(`${data.Claim.title.padEnd(21)}${state?.padEnd(11)}history: ${history.items.length}${timer}`);
  }
  say(
    `The receipt reads back ${(await engine.get(hotel.id)).data.Receipt.text === receipt ? "exactly" : "DIFFERENTLY"}.`,
  );
  await engine.close();
}
