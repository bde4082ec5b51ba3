// Improves the skill for the agent in agent.mjs. Run it in this folder, with `node improve.mjs`.

import { optimize } from "whetstone";

import { graders, target } from "./agent.mjs";

const result = await optimize({
  skill: "skill",
  cases: "cases.csv",
  target,
  graders,
  optimizer: `compatible/${process.env.AGENT_MODEL}`,
  baseUrl: process.env.AGENT_BASE_URL,
  maxCalls: 1000,
  out: "results",
  onEvent(event) {
    if (event.type !== "progress" && event.type !== "plan") console.error(event.text);
  },
});

console.log(`Verdict: ${result.verdict}`);
console.log(result.best_docs.skill);
