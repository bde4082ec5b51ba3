import type { Progress } from "@whetstone/core";

import type { App } from "../app";
import { type Lease, renewLease } from "./lease";

const HEARTBEAT_MS = 500;

type Heartbeat = { signal: AbortSignal; onProgress(progress: Progress): void; stop(): void };

/** Renews the lease until it is stopped, and aborts the step on a cancel or a takeover. */
export function heartbeat({ db, log }: App, lease: Lease): Heartbeat {
  const controller = new AbortController();
  let progress: Progress | null = null;
  let renewing = false;
  const timer = setInterval(async () => {
    if (renewing) return;
    renewing = true;
    try {
      if (!(await renewLease(db, lease, progress))) controller.abort();
    } catch (error) {
      log.warn({ err: error, runId: lease.runId }, "A run's lease could not be renewed.");
    }
    renewing = false;
  }, HEARTBEAT_MS);
  return {
    signal: controller.signal,
    onProgress: (latest) => {
      progress = latest;
    },
    stop: () => clearInterval(timer),
  };
}
