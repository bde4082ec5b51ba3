import { LIMIT_USD, type ModelRole, modelIdOf } from "./bill";
import { type Ended, Lane } from "./lane";
import type { FaultyModel } from "./model";
import type { Api, RunInput, Team } from "./team";

/** Silence ends at this time-out. */
const TIMEOUT_MS = 5000;

const GOING = ["queued", "running", "interrupted"];

type Outcome = Awaited<ReturnType<typeof outcomeOf>>;

/** All that faults must leave as it would have been. */
export async function outcomeOf(api: Api, runNumber: number) {
  const run = await api.runs.get.query({ runNumber });
  const { documents } = await api.runs.candidate.query({ runNumber, candidate: run.best });
  const { status, haltReason, stop, epochs, candidates, scores, verdict, paired, folds, measurement } = run;
  // A sum of costs differs in its last digits with the order in which the calls were saved.
  const rounded = JSON.stringify({ ...run.usage, lost: undefined }, (key, value) =>
    key === "costUsd" ? value?.toFixed(9) : value,
  );
  const usage: Pick<typeof run.usage, "calls"> = JSON.parse(rounded);
  return {
    status,
    haltReason,
    stop,
    epochs,
    candidates,
    documents,
    scores,
    verdict,
    paired,
    folds,
    measurement,
    usage,
  };
}

export async function isGoing(api: Api, runNumber: number): Promise<boolean> {
  return GOING.includes((await api.runs.get.query({ runNumber })).status);
}

export const callsOf = ({ usage }: Outcome): number =>
  Object.values(usage.calls).reduce((sum, calls) => sum + calls);

/** Makes one kind of run again and again, on its own account's models. */
export class RunLane extends Lane {
  readonly #apis: Team["apis"];
  readonly #input: RunInput;

  constructor(account: string, team: Team, model: FaultyModel, input: RunInput) {
    super(account, model);
    const choice = (role: ModelRole) => ({
      connectionId: team.connectionId,
      modelId: modelIdOf(account, role),
    });
    this.#apis = team.apis;
    this.#input = {
      ...input,
      targets: [choice("target")],
      optimizer: choice("optimizer"),
      judge: account.startsWith("judged") ? choice("judge") : null,
      tuning: { timeoutMs: TIMEOUT_MS, maxCostUsd: LIMIT_USD, ...input.tuning },
    };
  }

  /** Does what a person would: resumes a run that was cancelled, and raises a limit that lost requests have used up. */
  async isBusy(): Promise<boolean> {
    const runNumber = this.numbers.at(-1);
    if (runNumber === undefined) return false;
    const { runs } = this.#apis[0];
    const { status, windingDown, limitReached, config, usage } = await runs.get.query({ runNumber });
    if (GOING.includes(status) || windingDown) return true;
    const limitUsd = config.maxCostUsd ?? 0;
    this.checkBill(`Run ${runNumber}`, {
      "its limit": limitUsd,
      "its cost and its lost requests": (usage.costUsd ?? 0) + usage.lost.usd,
    });
    if (status === "cancelled") await runs.resume.mutate({ runNumber });
    else if (status === "paused" && limitReached === "cost") {
      this.raises += 1;
      await runs.resume.mutate({ runNumber, maxCostUsd: limitUsd + LIMIT_USD });
    } else return false;
    return true;
  }

  async cancel(): Promise<void> {
    const runNumber = this.numbers.at(-1) ?? 0;
    await this.#apis[1].runs.cancel.mutate({ runNumber }).catch(async (error: unknown) => {
      // It may have stopped by itself a moment ago.
      if (await isGoing(this.#apis[1], runNumber)) throw error;
    });
  }

  async checkYardstick(): Promise<void> {
    const calm = await outcomeOf(this.#apis[0], this.numbers[0] ?? 0);
    const isSound =
      calm.status === "done" &&
      calm.stop !== "budget" &&
      calm.stop !== "cost" &&
      calm.epochs.some(({ outcome }) => outcome === "kept") &&
      calm.epochs.every(({ epoch }, index) => epoch === index) &&
      (this.name !== "folds" || calm.paired?.folds === 3);
    if (!isSound)
      throw new Error(`The undisturbed ${this.name} run is no yardstick: ${JSON.stringify(calm)}`);
  }

  protected async start(server: 0 | 1): Promise<number> {
    return (await this.#apis[server].runs.start.mutate(this.#input)).runNumber;
  }

  protected async read(runNumber: number): Promise<Ended> {
    const facts = await outcomeOf(this.#apis[0], runNumber);
    return { title: `Run ${runNumber}`, facts, calls: callsOf(facts), haltReason: facts.haltReason };
  }
}

/** The kinds of run that every fault test keeps going. */
export function lanesOf(team: Team, model: FaultyModel): Lane[] {
  const lane = (account: string, input: RunInput, tuning: RunInput["tuning"]): Lane =>
    new RunLane(account, team, model, { ...input, tuning });
  return [
    lane("classic", team.plain, { preset: "classic" }),
    lane("auto", team.plain, { preset: "auto" }),
    lane("judged-classic", team.judged, { preset: "classic", epochs: 3 }),
    lane("judged-auto", team.judged, { preset: "auto", epochs: 3 }),
    lane("agent-classic", team.agent, { preset: "classic", epochs: 3 }),
  ];
}
