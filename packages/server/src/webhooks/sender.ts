import { setTimeout as sleep } from "node:timers/promises";

import type { Webhook } from "@whetstone/db";

import type { App } from "../app";
import { attemptDelivery } from "./attempt";
import { forgetOldDeliveries, giveBack, nextDelivery, recordAttempt, takeTurns } from "./turns";

const POLL_MS = 1000;
const CLEAN_UP_MS = 60 * 60_000;
/** How long a shutdown waits for receivers, and then for the database. */
const STOP_MS = 500;

/** Sends the deliveries of every workspace. Any number of servers may do so at once. */
type Sender = {
  /** Sends what is due, and resolves once each of those attempts has ended. */
  sendDue(): Promise<void>;
  start(): void;
  /** An attempt that is cut off does not count, and is made again by the next server. */
  stop(): Promise<void>;
};

export function createSender({ db, log, settings }: App): Sender {
  let stopping = false;
  const underWay = new Map<Promise<void>, AbortController>();

  /** True when it made an attempt, so the webhook may have more to send. */
  async function takeTurn(webhook: Webhook, signal: AbortSignal): Promise<boolean> {
    const delivery = stopping ? undefined : await nextDelivery(db, webhook);
    const ending = delivery && (await attemptDelivery(settings, webhook, delivery, signal));
    await (ending ? recordAttempt(db, webhook, delivery, ending) : giveBack(db, webhook));
    return ending != null;
  }

  function follow(webhook: Webhook): Promise<void> {
    const cutOff = new AbortController();
    const turn = takeTurn(webhook, cutOff.signal)
      .then((more) => (more ? sendDue() : undefined))
      .catch((error: unknown) => {
        log.warn(
          { err: error, webhookId: webhook.id },
          "A delivery could not be recorded. It will be sent again.",
        );
      })
      .finally(() => underWay.delete(turn));
    underWay.set(turn, cutOff);
    return turn;
  }

  async function sendDue(): Promise<void> {
    if (!stopping) await Promise.all((await takeTurns(db)).map(follow));
  }

  async function repeat(everyMs: number, work: () => Promise<unknown>): Promise<void> {
    while (!stopping) {
      await work().catch((error: unknown) => log.warn({ err: error }, "Deliveries could not be looked for."));
      await sleep(everyMs, undefined, { ref: false });
    }
  }

  const endedOrLate = () => Promise.race([Promise.all(underWay.keys()), sleep(STOP_MS)]);

  return {
    sendDue,
    start() {
      // The attempts are not waited for, so a slow receiver holds up no other.
      void repeat(POLL_MS, async () => (await takeTurns(db)).map(follow));
      void repeat(CLEAN_UP_MS, () => forgetOldDeliveries(db));
    },
    async stop() {
      stopping = true;
      await endedOrLate();
      for (const cutOff of underWay.values()) cutOff.abort();
      await endedOrLate();
    },
  };
}
