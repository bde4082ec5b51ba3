import type { Model } from "@whetstone/core";
import { FairLimiter } from "@whetstone/models";

import type { PostgresJournal } from "./journal";

// Each call waits for a turn of the event loop, so with one place a page never waits behind more than one.
const processor = new FairLimiter(() => 1);

/** The keyword router waits for no network, so it is made to take turns, and to keep pace with its journal. */
export function paced(router: Model, workspaceId: string, journal: PostgresJournal): Model {
  return {
    async complete(request, signal) {
      await journal.keepUp();
      return processor.run(() => router.complete(request, signal), signal, workspaceId);
    },
  };
}
