import { modelIdOf } from "../../e2e/faults/bill";
import { type Ended, Lane } from "../../e2e/faults/lane";
import type { FaultyModel } from "../../e2e/faults/model";
import { callsOf, outcomeOf } from "../../e2e/faults/runs";
import type { Team } from "../../e2e/faults/team";

/** Lost requests never use it up. A batch cannot be resumed, so one that they did would end with parts left out. */
const LIMIT_USD = 100;

/** Measures the whole library again and again: a chat suite, an agent's suite, and the routing. */
export class BatchLane extends Lane {
  readonly #team: Team;

  constructor(team: Team, model: FaultyModel) {
    super("batch", model);
    this.#team = team;
  }

  async isBusy(): Promise<boolean> {
    const batchNumber = this.numbers.at(-1);
    if (batchNumber === undefined) return false;
    const { finishedAt, spent } = await this.#team.apis[0].batches.get.query({ batchNumber });
    if (finishedAt === null) return true;
    this.checkBill(`Batch ${batchNumber}`, { "its limit": LIMIT_USD, "what it reports": spent.costUsd ?? 0 });
    return false;
  }

  /** A cancelled batch cannot be resumed, so it would have nothing to be compared with. It is left to go on. */
  async cancel(): Promise<void> {}

  async checkYardstick(): Promise<void> {
    const { parts } = await this.#team.apis[0].batches.get.query({ batchNumber: this.numbers[0] ?? 0 });
    if (parts.filter(({ status, score }) => status === "measured" && score).length === 3) return;
    throw new Error(`The undisturbed batch is no yardstick: ${JSON.stringify(parts)}`);
  }

  protected async start(server: 0 | 1): Promise<number> {
    const { apis, connectionId } = this.#team;
    const targets = [{ connectionId, modelId: modelIdOf(this.name, "target") }];
    return (await apis[server].batches.start.mutate({ targets, repeats: 1, maxCostUsd: LIMIT_USD }))
      .batchNumber;
  }

  protected async read(batchNumber: number): Promise<Ended> {
    const [api] = this.#team.apis;
    const { status, stopReason, counts, parts } = await api.batches.get.query({ batchNumber });
    const ended: Ended = {
      title: `Batch ${batchNumber}`,
      facts: { status, counts },
      calls: 0,
      haltReason: stopReason,
    };
    for (const { label, status, reason, score, runNumber } of parts) {
      const run = runNumber === null ? null : await outcomeOf(api, runNumber);
      ended.facts[label] = { status, reason, score, run };
      ended.calls += run ? callsOf(run) : 0;
    }
    return ended;
  }
}
