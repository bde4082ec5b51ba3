import { isJudgeRequest, judgeHandler, routingJob, startModelServer } from "@whetstone/testing";
import { expect, it, onTestFinished } from "vitest";

import { evaluate, optimize, resume } from ".";
import { folderWith, knowsTopics, rows, skill } from "./testing/garden";
import { orderCases, ordersRun } from "./testing/orders";

const temperatures = (requests) => [...new Set(requests.map(({ body }) => body.temperature))];

it("reaches the target and neither the judge nor the optimizer, also after a resume", async () => {
  const job = routingJob({ cases: 15 });
  const stop = new AbortController();
  const server = await startModelServer((request) => {
    if (request.model === "optimizer") stop.abort();
    return isJudgeRequest(request) ? judgeHandler(request) : job.handler(request);
  });
  onTestFinished(server.close);
  const path = folderWith({ "SKILL.md": job.skill, "cases.json": job.judgedJson });
  await optimize({
    ...{ skill: path("SKILL.md"), cases: path("cases.json"), out: path("out"), signal: stop.signal },
    ...{ model: "compatible/target", improverModel: "compatible/optimizer", baseUrl: server.url },
    ...{ temperature: 0, iterations: 1 },
  });
  const before = server.requests.length;
  expect(await resume(path("out"))).toMatchObject({ temperature: 0 });

  const isAnswer = (request) => request.model === "target" && !isJudgeRequest(request);
  expect(temperatures(server.requests.slice(0, before).filter(isAnswer))).toEqual([0]);
  expect(temperatures(server.requests.slice(before).filter(isAnswer))).toEqual([0]);
  expect(temperatures(server.requests.filter((request) => !isAnswer(request)))).toEqual([undefined]);
});

it("reaches each turn of an agent", async () => {
  const { options, server } = await ordersRun(orderCases(1));
  await evaluate({ ...options, temperature: 0.3 });
  expect(server.requests.map(({ body }) => body.temperature)).toEqual([0.3, 0.3, 0.3]);
});

it.each([
  [{ model: "claude-code/haiku" }, "Claude Code takes no temperature"],
  [{ model: "codex/gpt-5" }, "Codex takes no temperature"],
  [{ target: knowsTopics }, "A target function takes no temperature"],
  [{ model: "compatible/m", temperature: 2.5 }, "from 0 to 2"],
])("refuses %j before any call", async (options, message) => {
  await expect(evaluate({ skill, cases: rows(3), temperature: 0.5, ...options })).rejects.toThrow(message);
});
