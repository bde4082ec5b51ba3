import type { Api, RunInput, Team } from "./team";

/** Silence ends at this time-out. */
const TIMEOUT_MS = 5000;

const GOING = ["queued", "running", "interrupted"];

export type Outcome = Awaited<ReturnType<typeof outcomeOf>>;

/** All that faults must leave as it would have been. */
async function outcomeOf(api: Api, runNumber: number) {
  const run = await api.runs.get.query({ runNumber });
  const { documents } = await api.runs.candidate.query({ runNumber, candidate: run.best });
  const { status, haltReason, stop, epochs, candidates, scores, verdict, paired, usage } = run;
  return { status, haltReason, stop, epochs, candidates, documents, scores, verdict, paired, usage };
}

export async function isGoing(api: Api, runNumber: number): Promise<boolean> {
  return GOING.includes((await api.runs.get.query({ runNumber })).status);
}

/** Runs one kind of run again and again, starting it on the two servers in turn. */
export class Lane {
  readonly name: string;
  readonly #apis: Team["apis"];
  readonly #input: RunInput;
  readonly #runNumbers: number[] = [];

  constructor(name: string, { apis }: Team, input: RunInput) {
    this.name = name;
    this.#apis = apis;
    this.#input = input;
  }

  async isBusy(): Promise<boolean> {
    const last = this.#runNumbers.at(-1);
    return last !== undefined && isGoing(this.#apis[0], last);
  }

  async keepBusy(): Promise<void> {
    if (await this.isBusy()) return;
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

export function lanesOf(team: Team): Lane[] {
  return (["classic", "auto"] as const).flatMap((preset) => {
    const tuning = { preset, timeoutMs: TIMEOUT_MS };
    return [
      new Lane(preset, team, { ...team.plain, tuning }),
      new Lane(`judged ${preset}`, team, { ...team.judged, tuning: { ...tuning, epochs: 3 } }),
    ];
  });
}
