import type { ChatRequest, ChatResponse } from "@whetstone/testing";

type Order = { department: string; daysSinceDelivery: number };

const LAST_RULE = "- Otherwise, answer refund.";
const RULE =
  /^- (?:If the order was delivered more than (\d+) days ago|If the department is (\w+)|Otherwise), answer (\w+)\.$/gm;

function callTool(order: string | undefined): ChatResponse {
  const call = {
    id: "call_0",
    type: "function",
    function: { name: "lookUpOrder", arguments: JSON.stringify({ order }) },
  };
  const message = { role: "assistant", content: null, tool_calls: [call] };
  const usage = { prompt_tokens: 100, completion_tokens: 10 };
  return { body: { choices: [{ index: 0, message, finish_reason: "tool_calls" }], usage } };
}

/** It learns of an order only through the tool, and then follows the skill's first rule that fits. */
function decide({ system, user, messages }: ChatRequest): ChatResponse {
  const found = messages.find(({ role }) => role === "tool");
  if (!found) return callTool(/\d{4}/.exec(user)?.[0]);
  const order: Order = JSON.parse(found.content);
  const rule = [...system.matchAll(RULE)].find(([, days, department]) =>
    days ? order.daysSinceDelivery > Number(days) : !department || department === order.department,
  );
  return rule?.[3] ?? "I cannot tell.";
}

/** Adds a rule for the first failure's department, which only the example's grader reports. */
function propose({ user }: ChatRequest): string {
  const [, label, department] = /<feedback>[^<]*?Expected (\w+)[^<]*?"department":"(\w+)"/.exec(user) ?? [];
  if (!department) return JSON.stringify({ edits: [], rationale: "No failure names a department." });
  const edit = {
    op: "replace",
    target: "skill",
    find: LAST_RULE,
    text: `- If the department is ${department}, answer ${label}.\n${LAST_RULE}`,
    reason: `Orders from ${department} were refunded.`,
    cases: [],
  };
  return JSON.stringify({ edits: [edit], rationale: `The skill has no rule for ${department}.` });
}

/** Plays the model of examples/own-agent: the agent when it is offered tools, and otherwise the optimizer. */
export const returnsDeskHandler = (request: ChatRequest): ChatResponse =>
  request.tools.length > 0 ? decide(request) : propose(request);
