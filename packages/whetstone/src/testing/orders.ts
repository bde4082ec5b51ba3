import { type AgentScript, type ChatHandler, scriptedAgent, startModelServer } from "@whetstone/testing";
import { onTestFinished } from "vitest";

import { folderWith } from "./garden";

export const ORDERS_SKILL = {
  "orders/SKILL.md":
    "---\nname: orders\ndescription: Adds up orders.\n---\nRead references/rules.md, and run scripts/sum.sh.\n",
  "orders/references/rules.md": "Write the total to total.txt.\n",
  "orders/scripts/sum.sh": "#!/bin/bash\nawk -F, '{ sum += $2 } END { print sum }' \"$1\"\n",
};

export const bash = (command: string, rest = {}) => ({ name: "Bash", input: { command, ...rest } });

/** An agent that follows the skill, in three turns. */
export const ADDS_UP: AgentScript = [
  { name: "Read", input: { file_path: ".skills/orders/references/rules.md" } },
  bash("bash .skills/orders/scripts/sum.sh orders.csv > total.txt"),
  "I added up March.",
];

/** A case whose total is 1,000 more than its number. */
export const orderCase = (number: number, rest = {}) => ({
  id: `order-${number}`,
  prompt: `Add up the orders of shop ${number}.`,
  files: [{ path: "orders.csv", content: `a,1000\nb,${number}\n` }],
  checks: [{ type: "contains", path: "total.txt", value: String(1000 + number) }],
  ...rest,
});

export const orderCases = (count: number) => Array.from({ length: count }, (_, at) => orderCase(at));

/** The skill and these cases in a folder, a model server, and the options of a run on them. */
export async function ordersRun(cases: object[], agent: AgentScript | ChatHandler = ADDS_UP, files = {}) {
  const path = folderWith({ ...ORDERS_SKILL, "orders/cases.json": JSON.stringify({ cases }), ...files });
  const server = await startModelServer(typeof agent === "function" ? agent : scriptedAgent(agent));
  onTestFinished(server.close);
  const options = {
    skill: path("orders"),
    cases: path("orders/cases.json"),
    model: "compatible/m",
    baseUrl: server.url,
  };
  return { path, server, options };
}
