import { setTimeout as sleep } from "node:timers/promises";

/** The limit is only there to end a hang. */
export async function until(
  what: string,
  check: () => boolean | Promise<boolean>,
  { everyMs = 20, limitMs = 150_000 } = {},
): Promise<void> {
  const deadline = performance.now() + limitMs;
  while (!(await check())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(everyMs);
  }
}
