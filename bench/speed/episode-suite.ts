import { setTimeout as sleep } from "node:timers/promises";

import { scriptedAgent, startModelServer } from "@whetstone/testing";

export const SKILL = `---
name: totals
description: Adds up the amounts in a file of orders.
---

Read the orders, add up their amounts with awk, and write the total to total.txt.
`;

const TOOL_CALLS = [
  { name: "Read", input: { file_path: "orders.csv" } },
  { name: "Bash", input: { command: "wc -l orders.csv" } },
  { name: "Write", input: { file_path: "sum.awk", content: "NR > 1 { sum += $2 } END { print sum }\n" } },
  { name: "Bash", input: { command: "awk -F, -f sum.awk orders.csv > total.txt" } },
  { name: "Read", input: { file_path: "total.txt" } },
];

export const CALLS_AN_EPISODE = TOOL_CALLS.length + 1;

/** Each case passes only if the tools really ran on its own file. */
export function suiteOf(size: number): string {
  const cases = Array.from({ length: size }, (_, index) => {
    const amounts = Array.from({ length: 20 }, (_, row) => 1000 + index + row);
    return {
      id: `orders-${index}`,
      prompt: `Add up the orders of shop ${index} in orders.csv, and write the total to total.txt.`,
      files: [
        {
          path: "orders.csv",
          content: `order,amount\n${amounts.map((amount, row) => `${row},${amount}\n`).join("")}`,
        },
      ],
      checks: [
        { type: "contains", path: "total.txt", value: `${amounts.reduce((sum, amount) => sum + amount)}` },
      ],
    };
  });
  return JSON.stringify({ cases });
}

/** A model that makes the five calls and then answers. It notes when each episode began, and how many calls it had. */
export async function startAgentModel(callMs: number) {
  const agent = scriptedAgent([...TOOL_CALLS, "The total is in total.txt."]);
  const meter = { calls: 0, inFlight: 0, most: 0, starts: [] as number[] };
  const model = await startModelServer(async (request) => {
    model.requests.length = 0;
    if (request.turn === 0) meter.starts.push(performance.now());
    meter.calls += 1;
    meter.inFlight += 1;
    meter.most = Math.max(meter.most, meter.inFlight);
    if (callMs > 0) await sleep(callMs);
    meter.inFlight -= 1;
    return agent(request);
  });
  return { url: model.url, close: model.close, meter };
}
