import {
  type AgentContext,
  type Case,
  type Episode,
  type EpisodeLimit,
  type Message,
  MOST_CONVERSATION_TOKENS,
  MOST_RESULT_BYTES,
  type Model,
  type Skill,
  type Step,
  type Workspace,
  withoutReasoning,
} from "@whetstone/core";

import { type Acted, inWorkspace } from "../workspace/in-workspace";
import { systemPrompt } from "./prompt";
import { toolsFor } from "./tools/table";
import { addUsage, NO_USAGE } from "./usage";
import { useTool } from "./use-tool";
import { withWrittenCall } from "./written-call";

type Job = { model: Model; skill: Skill; testCase: Case; agent: AgentContext; signal: AbortSignal };

/** A server that counts no tokens is held to this many characters for each. */
const CHARS_A_TOKEN = 4;

async function act(
  { model, skill, testCase, agent, signal }: Job,
  workspace: Workspace,
  firstMessage: string,
): Promise<Acted> {
  const tools = toolsFor(testCase);
  const offered = tools.map(({ run: _run, ...spec }) => spec);
  const request = {
    system: systemPrompt(skill, testCase, agent.load),
    cacheSystem: true,
    ...(offered.length > 0 && { tools: offered }),
  };
  const messages: Message[] = (testCase.context ?? []).flatMap(({ role, content }) =>
    role === "system" ? [] : { role, content },
  );
  const steps: Step[] = [];
  const replies = [...(testCase.replies ?? [])];
  const record = (step: Step): void => {
    steps.push(step);
    agent.report(steps);
  };
  const say = (text: string): void => {
    messages.push({ role: "user", content: text });
    record({ kind: "user", text });
  };

  // The clock runs during the requests that were answered and during tool calls, and not while a call waits.
  let [spentMs, since] = [0, performance.now()];
  const elapsedMs = (): number => spentMs + performance.now() - since;
  const desk = {
    ...{ workspace, skill, signal, sandbox: agent.sandbox, env: testCase.env },
    ...{ loaded: new Set<string>(), missing: new Set<string>() },
    timeLeftMs: () => agent.timeLimitMs - elapsedMs(),
  };

  say(firstMessage);
  let usage = NO_USAGE;
  for (let turns = 1; ; turns += 1) {
    const beforeMs = elapsedMs();
    const reply = await agent.ask(model, { ...request, messages: [...messages] });
    [spentMs, since] = [beforeMs + reply.durationMs, performance.now()];
    usage = addUsage(usage, reply);
    const { text, calls = [], carried, refused, truncated } = withWrittenCall(reply, tools, turns);
    messages.push({
      role: "assistant",
      content: text,
      ...(calls.length > 0 && { calls }),
      ...(carried && { carried }),
    });
    if (withoutReasoning(text).trim() !== "")
      record({ kind: "assistant", text: withoutReasoning(text).trim() });

    const end = (limit?: EpisodeLimit): Acted => ({
      output: text,
      stop: refused ? "refused" : truncated ? "cut-off" : "finished",
      ...{ transcript: steps, loaded: [...desk.loaded], missing: [...desk.missing], usage, turns, limit },
      durationMs: Math.round(elapsedMs()),
    });
    if (reply.tooLong) return end("length");
    if (refused || (calls.length === 0 && replies.length === 0)) return end();

    let room = MOST_RESULT_BYTES;
    for (const call of calls) {
      const step = await useTool(call, tools, desk, room);
      room -= Buffer.byteLength(step.result);
      messages.push({
        role: "tool",
        content: step.result,
        callId: call.id,
        name: call.name,
        failed: step.failed,
      });
      record(step);
    }
    const tokens =
      reply.inputTokens ?? messages.reduce((sum, { content }) => sum + content.length, 0) / CHARS_A_TOKEN;
    if (desk.timeLeftMs() <= 0) return end("time");
    if (turns === agent.maxTurns) return end("turns");
    if (tokens > MOST_CONVERSATION_TOKENS) return end("length");
    if (calls.length === 0) say(replies.shift() ?? "");
  }
}

/** Our own agent: a model with seven tools, in a workspace. It works until it stops with no reply left, or reaches a limit. */
export function agentEpisode(job: Job): Promise<Episode> {
  return inWorkspace(job.skill, job.testCase, job, (workspace, firstMessage) =>
    act(job, workspace, firstMessage),
  );
}
