import { LIMIT_USD, type ModelRole, modelIdOf } from "./bill";
import type { FaultyModel } from "./model";
import { ACCOUNTS, type Api, type RunInput, type Team } from "./team";

/** Silence ends at this time-out. */
const TIMEOUT_MS = 5000;

const ROUNDING_USD = 1e-9;

const GOING = ["queued", "running", "interrupted"];

export type Outcome = Awaited<ReturnType<typeof outcomeOf>>;

/** All that faults must leave as it would have been. */
async function outcomeOf(api: Api, runNumber: number) {
  const run = await api.runs.get.query({ runNumber });
  const { documents } = await api.runs.candidate.query({ runNumber, candidate: run.best });
  const { status, haltReason, stop, epochs, candidates, scores, verdict, paired } = run;
  // A sum of costs differs in its last digits with the order in which the calls were saved.
  const rounded = JSON.stringify({ ...run.usage, lost: undefined }, (key, value) =>
    key === "costUsd" ? value?.toFixed(9) : value,
  );
  const usage: Pick<typeof run.usage, "calls"> = JSON.parse(rounded);
  return { status, haltReason, stop, epochs, candidates, documents, scores, verdict, paired, usage };
}

export async function isGoing(api: Api, runNumber: number): Promise<boolean> {
  return GOING.includes((await api.runs.get.query({ runNumber })).status);
}

type Run = Awaited<ReturnType<Api["runs"]["get"]["query"]>>;

/** Runs one kind of run again and again, starting it on the two servers in turn. Its name is its account's. */
export class Lane {
  readonly name: string;
  /** One line for each time that the provider's bill was more than it may be. */
  readonly overspent = new Set<string>();
  /** How often lost requests paused a run, and its limit was raised. */
  raises = 0;
  readonly #apis: Team["apis"];
  readonly #bills: FaultyModel["bills"];
  readonly #input: RunInput;
  readonly #runNumbers: number[] = [];

  constructor(name: string, { apis }: Team, { bills }: FaultyModel, input: RunInput) {
    this.name = name;
    this.#apis = apis;
    this.#bills = bills;
    this.#input = input;
  }

  #checkBill({ number, config, usage }: Run): void {
    const bill = this.#bills.get(this.name) ?? 0;
    const bounds = {
      "its limit": config.maxCostUsd ?? 0,
      "its cost and its lost requests": (usage.costUsd ?? 0) + usage.lost.usd,
    };
    for (const [what, usd] of Object.entries(bounds)) {
      if (!(bill <= usd + ROUNDING_USD))
        this.overspent.add(`Run ${number} was billed $${bill}, over $${usd} for ${what}.`);
    }
  }

  /** Does what a person would: resumes a run that was cancelled, and raises a limit that lost requests have used up. */
  async isBusy(): Promise<boolean> {
    const runNumber = this.#runNumbers.at(-1);
    if (runNumber === undefined) return false;
    const { runs } = this.#apis[0];
    const run = await runs.get.query({ runNumber });
    if (GOING.includes(run.status) || run.windingDown) return true;
    this.#checkBill(run);
    if (run.status === "cancelled") await runs.resume.mutate({ runNumber });
    else if (run.status === "paused" && run.limitReached === "cost") {
      this.raises += 1;
      await runs.resume.mutate({ runNumber, maxCostUsd: (run.config.maxCostUsd ?? 0) + LIMIT_USD });
    } else return false;
    return true;
  }

  async cancel(): Promise<void> {
    const runNumber = this.#runNumbers.at(-1) ?? 0;
    await this.#apis[1].runs.cancel.mutate({ runNumber }).catch(async (error: unknown) => {
      // It may have stopped by itself a moment ago.
      if (await isGoing(this.#apis[1], runNumber)) throw error;
    });
  }

  async keepBusy(): Promise<void> {
    if (await this.isBusy()) return;
    this.#bills.delete(this.name);
    const api = this.#apis[(this.#runNumbers.at(-1) ?? 0) % 2 === 0 ? 0 : 1];
    this.#runNumbers.push((await api.runs.start.mutate(this.#input)).runNumber);
  }

  /** In the order that the runs began. */
  async outcomes(): Promise<(Outcome & { runNumber: number })[]> {
    const outcomes = [];
    for (const runNumber of this.#runNumbers) {
      outcomes.push({ ...(await outcomeOf(this.#apis[0], runNumber)), runNumber });
    }
    return outcomes;
  }
}

export function lanesOf(team: Team, model: FaultyModel): Lane[] {
  return ACCOUNTS.map((account) => {
    const judged = account.startsWith("judged");
    const input = judged ? team.judged : account.startsWith("agent") ? team.agent : team.plain;
    const choice = (role: ModelRole) => ({
      connectionId: team.connectionId,
      modelId: modelIdOf(account, role),
    });
    return new Lane(account, team, model, {
      ...input,
      ...{
        targets: [choice("target")],
        optimizer: choice("optimizer"),
        judge: judged ? choice("judge") : null,
      },
      tuning: {
        preset: account.endsWith("auto") ? "auto" : "classic",
        ...{ timeoutMs: TIMEOUT_MS, maxCostUsd: LIMIT_USD },
        ...(input !== team.plain && { epochs: 3 }),
      },
    });
  });
}
