import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { RATE_LIMITS, type RateLimit, routingJob, startModelServer } from "@whetstone/testing";

import { folderWith, whetstone } from "./speed/command";
import { report, seconds } from "./speed/report";

const PER_MINUTE = 500;
const WORKERS = 32;
const TARGET = { share: 0.85, refused: 0.05 };
/** The runs go side by side. They start this far apart, so that their first bursts do not slow one another. */
const APART_MS = 3000;

const { values } = parseArgs({
  options: { calls: { type: "string", default: "1100" }, "reply-ms": { type: "string", default: "200" } },
});
const [calls, replyMs] = [Number(values.calls), Number(values["reply-ms"])];
const job = routingJob({ cases: calls });

/** Runs `eval` against a server that answers 429, with no `Retry-After`, to whatever `allows` refuses. */
async function measure(allows: RateLimit): Promise<{ wallMs: number; refused: number }> {
  let began: number | undefined;
  let refused = 0;
  const server = await startModelServer(async (request) => {
    began ??= performance.now();
    if (!allows(performance.now() - began)) {
      refused += 1;
      return { status: 429 };
    }
    await sleep(replyMs);
    return job.handler(request);
  });
  try {
    const { wallMs, stdout } = await whetstone(
      `eval --skill-path SKILL.md --eval-set cases.csv --model compatible/target --base-url ${server.url} --workers ${WORKERS}`,
      folderWith({ "SKILL.md": job.skill, "cases.csv": job.csv }),
    );
    const { judged } = JSON.parse(stdout) as { judged: number };
    if (judged !== calls) throw new Error(`Only ${judged} of ${calls} cases were judged.`);
    return { wallMs, refused };
  } finally {
    await server.close();
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

console.log(`${calls} calls of ${replyMs} ms, ${WORKERS} workers, ${PER_MINUTE} requests a minute`);
const free = await measure(() => true);
report(
  "no limit",
  `${seconds(free.wallMs)}, where the replies alone take ${seconds(Math.ceil(calls / WORKERS) * replyMs)}`,
);

await Promise.all(
  Object.entries(RATE_LIMITS).map(async ([kind, limitOf], index) => {
    await sleep(index * APART_MS);
    const { wallMs, refused } = await measure(limitOf(PER_MINUTE));
    const share = (calls * 60_000) / wallMs / PER_MINUTE;
    const refusedShare = refused / (calls + refused);
    report(
      kind,
      `${percent(share)} of the rate (${seconds(wallMs)}), ${percent(refusedShare)} refused (${refused})`,
      share >= TARGET.share && refusedShare < TARGET.refused,
    );
  }),
);
