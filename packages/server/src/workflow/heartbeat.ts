import { afterGrace, type Ports, type Progress } from "@whetstone/core";

import type { App } from "../app";
import { type Lease, renewLease } from "./lease";

const HEARTBEAT_MS = 500;

type Heartbeat = Required<Pick<Ports, "stop" | "signal" | "onProgress">> & { end(): void };

/**
 * Renews the lease until it is ended. After a cancel, calls in flight may finish. If another step takes the lease,
 * they are dropped at once.
 */
export function heartbeat({ db, log }: App, lease: Lease): Heartbeat {
  const stopped = new AbortController();
  const takenOver = new AbortController();
  let progress: Progress | null = null;
  let renewing = false;
  const timer = setInterval(async () => {
    if (renewing) return;
    renewing = true;
    try {
      const status = await renewLease(db, lease, progress);
      if (status === null) takenOver.abort();
      if (status !== "running") stopped.abort();
    } catch (error) {
      log.warn({ err: error, runId: lease.runId }, "A run's lease could not be renewed.");
    }
    renewing = false;
  }, HEARTBEAT_MS);
  return {
    stop: stopped.signal,
    signal: AbortSignal.any([takenOver.signal, afterGrace(stopped.signal)]),
    onProgress: (latest) => {
      progress = latest;
    },
    end: () => clearInterval(timer),
  };
}
