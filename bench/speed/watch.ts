import { setTimeout as sleep } from "node:timers/promises";

import { timeOf } from "./report";

const PAUSE_MS = 50;

/** Times `ask` again and again, for as long as `work` takes. */
export async function timesDuring(
  ask: () => Promise<unknown>,
  work: () => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  let working = true;
  async function watch(): Promise<void> {
    while (working) {
      times.push(await timeOf(ask));
      await sleep(PAUSE_MS);
    }
  }
  await Promise.all([watch(), work().finally(() => (working = false))]);
  return times;
}
