// An agent with one tool, and a grader for it. improve.mjs imports them, and `--plugin agent.mjs` loads them.

import { readFileSync } from "node:fs";

import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs, tool } from "ai";
import { z } from "zod";

const { AGENT_BASE_URL: baseURL, AGENT_MODEL: modelId, WHETSTONE_MODEL_API_KEY: apiKey } = process.env;
if (!baseURL || !modelId) {
  throw new Error("Set AGENT_BASE_URL to an OpenAI-compatible server, and AGENT_MODEL to one of its models.");
}
const model = createOpenAICompatible({ name: "agent", baseURL, apiKey })(modelId);

const orders = JSON.parse(readFileSync(new URL("orders.json", import.meta.url), "utf8"));

const lookUpOrder = tool({
  description: "Gives an order's department, and how many days ago it was delivered.",
  inputSchema: z.object({ order: z.string().describe("The order's number, such as 4100.") }),
  execute: ({ order }) => orders[order] ?? { error: `There is no order ${order}.` },
});

/** @type {import("whetstone").TargetFunction} */
export async function target({ skill, input, signal }) {
  const { text, steps, totalUsage, finishReason } = await generateText({
    model,
    system: skill.body,
    prompt: input,
    tools: { lookUpOrder },
    stopWhen: stepCountIs(4),
    abortSignal: signal,
  });
  return {
    output: text,
    stop: finishReason === "length" ? "cut-off" : "finished",
    transcript: steps.flatMap((step) => step.toolResults),
    usage: { inputTokens: totalUsage.inputTokens, outputTokens: totalUsage.outputTokens },
  };
}

/**
 * The dataset checks the decision, and this checks how the agent reached it. The optimizer reads feedback and not
 * transcripts, so the feedback also says what the agent found.
 * @type {import("whetstone").GraderFunction}
 */
function lookedUpOrder({ input, episode }) {
  const results = /** @type {{ input: { order: string }, output: object }[]} */ (episode.transcript);
  const order = /\d{4}/.exec(input)?.[0];
  const found = results.find((result) => result.input.order === order);
  return found
    ? { score: 1, feedback: `The agent looked up the order, and found ${JSON.stringify(found.output)}.` }
    : { score: 0, feedback: `The agent did not look up order ${order}.` };
}

export const graders = [lookedUpOrder];
