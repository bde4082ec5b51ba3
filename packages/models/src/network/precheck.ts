import { lookup } from "node:dns/promises";
import { setTimeout as sleep } from "node:timers/promises";

import { guardedLookup } from "../address";
import { AttemptFailure } from "../failure";

/** Where only the proxy can resolve outside names, a lookup here may hang for long. */
const PATIENCE_MS = 1000;
const VALID_MS = 60_000;

const checks = new Map<string, Promise<unknown>>();

/** A proxy resolves names itself. This refuses a name that is link-local here, and passes one that is unknown here. */
export async function refuseLinkLocalName(hostname: string): Promise<void> {
  if (!checks.has(hostname)) {
    const looked = new Promise((resolve) => guardedLookup(lookup)(hostname, {}, resolve));
    checks.set(hostname, Promise.race([looked, sleep(PATIENCE_MS, null, { ref: false })]));
    setTimeout(() => checks.delete(hostname), VALID_MS).unref();
  }
  const error = await checks.get(hostname);
  if (error instanceof AttemptFailure) throw error;
}
