// Runs the Python package gepa. Its calls to the models come back over its standard output.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import type { Handler } from "./worlds";

export type GepaSettings = { validationShare: number; minibatch: number };

type Job = GepaSettings & {
  skill: string;
  cases: { input: string; team: string }[];
  seed: number;
  budget: number;
};
type Message = { best: string } | { requests: Parameters<Handler>[0][] };

/** The best instruction that gepa finds. */
type Peer = (job: Job, handler: Handler) => Promise<string>;

/** One Python process serves all of a worker's runs, and ends with it. */
function openPeer(python: string): Peer {
  const script = fileURLToPath(new URL("gepa_peer.py", import.meta.url));
  const child = spawn(python, [script], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return async (job, handler) => {
    for (let sent: unknown = job; ; ) {
      child.stdin.write(`${JSON.stringify(sent)}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error(`${python} ended. Check that it has the package gepa.`);
      const message: Message = JSON.parse(value);
      if ("best" in message) return message.best;
      sent = message.requests.map(handler);
    }
  };
}

let peer: Peer | undefined;

export function askGepa(python: string, job: Job, handler: Handler): Promise<string> {
  peer ??= openPeer(python);
  return peer(job, handler);
}
