import { checkPaid, type Claim, type Contender, newClaim, STEPS_PER_CLAIM, users } from "../claim.ts";

// Engines that run a function and store each step's result. They get the whole claim as one run, with no waiting for
// people between its steps, which is their best case. Starting the run counts as the create.

type RunStep = (name: string, work: () => Promise<Claim>) => Promise<Claim>;

async function claimSteps(claim: Claim, step: RunStep): Promise<Claim> {
  const submitted = await step("submit", async () => ({ ...claim, submittedAt: new Date().toISOString() }));
  const approved = await step("approve", async () =>
    submitted.amount <= 5000 ? { ...submitted, approver: users.manager.id } : submitted,
  );
  return step("pay", async () => ({ ...approved, paid: true }));
}

export async function openOpenWorkflow(path: string, callers: number): Promise<Contender> {
  const [{ OpenWorkflow }, { BackendSqlite }, { default: Sqlite }] = await Promise.all([
    import("openworkflow"),
    import("openworkflow/sqlite"),
    import("better-sqlite3"),
  ]);
  const backend = BackendSqlite.connect(path);
  const client = new OpenWorkflow({ backend });
  // Its own handle polls for the result once a second, and its idle worker sleeps, so both are driven from here.
  const finishers = new Map<number, (claim: Claim) => void>();
  const workflow = client.defineWorkflow<{ number: number; claim: Claim }, Claim>(
    { name: "claim" },
    async ({ input, step }) => {
      const paid = await claimSteps(input.claim, (name, work) => step.run({ name }, work));
      setImmediate(() => finishers.get(input.number)?.(paid));
      return paid;
    },
  );
  const worker = client.newWorker({ concurrency: callers });
  let isTicking = false;
  const ticker = setInterval(() => {
    if (isTicking) return;
    isTicking = true;
    void worker.tick().finally(() => (isTicking = false));
  });
  return {
    stepsPerUnit: STEPS_PER_CLAIM,
    async work(number) {
      const finished = new Promise<Claim>((resolve) => finishers.set(number, resolve));
      await workflow.run({ number, claim: newClaim(number) });
      checkPaid(await finished);
      finishers.delete(number);
    },
    async countStored() {
      clearInterval(ticker);
      await worker.stop();
      await backend.stop();
      return new Sqlite(path)
        .prepare("SELECT count(*) FROM workflow_runs WHERE status = 'completed'")
        .pluck()
        .get() as number;
    },
    close: async () => {},
  };
}

export async function openDbos(url: string): Promise<Contender> {
  const { DBOS } = await import("@dbos-inc/dbos-sdk");
  const run = DBOS.registerWorkflow((claim: Claim) => claimSteps(claim, (name, work) => DBOS.runStep(work, { name })), {
    name: "claim",
  });
  DBOS.setConfig({ name: "bench", systemDatabaseUrl: url, logLevel: "error", runAdminServer: false });
  await DBOS.launch();
  return {
    stepsPerUnit: STEPS_PER_CLAIM,
    work: async (number) => checkPaid(await run(newClaim(number))),
    countStored: async () =>
      (await DBOS.listWorkflows({ status: "SUCCESS", loadInput: false, loadOutput: false })).length,
    close: () => DBOS.shutdown(),
  };
}
