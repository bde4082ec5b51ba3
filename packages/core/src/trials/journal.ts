import type { Ledger } from "./money/ledger";
import type { LossCause } from "./money/losses";
import type { Call, CallStart, Trial } from "./records";

/** Where a run keeps its calls and trials, so that a repeated step pays for none of them twice. */
export type Journal = {
  /** How many calls the budget has counted. A call counts from its first `begin`. Lost calls are left out. */
  spent(): number;
  /** The dollars spent. A call whose cost is not yet known counts as what it has reserved. */
  spentUsd(): number;
  readonly ledger: Pick<Ledger, "settledUsd" | "lost" | "overrunUsd">;
  /**
   * A call that has finished. A store may leave out answers from earlier epochs whose trials are judged,
   * and the turns of an episode that has been saved with an answer.
   * `prompt` is what is about to be asked. A store that has rewound the run uses it to avoid replaying the
   * answer to a different prompt.
   */
  call(key: string, prompt?: CallStart["prompt"]): Call | undefined;
  trials(documentsHash: string): Promise<readonly Trial[]>;
  /** Counts a call and reserves its cost. `finish` or `abandon` ends it. */
  begin(call: CallStart): void;
  /**
   * A request of the call is about to be sent. Resolves once that is recorded, so a crash would
   * count the request as lost.
   */
  send(call: CallStart): Promise<void>;
  /** The request gave no answer. A null cause means that the provider refused it, and will not bill it. */
  unanswered(call: CallStart, cause: LossCause | null): void;
  finish(call: Call): void;
  /** The step stopped before the call had a result, so the call no longer counts and its reservation is released. */
  abandon(call: CallStart): void;
  /** Saves an agent's finished episode, which `call` then finds. It needs no `begin`, and changes no count or cost. */
  saveEpisode(episode: Call): void;
  saveTrial(trial: Trial): void;
};

/** The part of a journal that limits are held against. */
export type Spending = Pick<Journal, "spent" | "spentUsd"> & { ledger: Pick<Ledger, "settledUsd" | "lost"> };
