import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

import { FAKE_KEY } from "@whetstone/testing";
import { expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();

const decided = ({ created_at: _at, lost_requests: _lost, lost_usd: _usd, ...rest }) => rest;

/** The words of the last resume command that a run printed, after `whetstone`. */
const printedCommand = (stderr: string) =>
  [...stderr.matchAll(/whetstone (resume .*)/g)].at(-1)[1].split(" ");

/** A project whose model server calls `onRequest` with the number of each request, and waits for it. */
async function watched() {
  const hooks = { onRequest: (_count: number): unknown => undefined };
  let count = 0;
  const made = await project(async (request) => {
    count += 1;
    await hooks.onRequest(count);
    return job.handler(request);
  });
  return { ...made, hooks };
}

it.each(["SIGINT", "SIGHUP", "SIGKILL"])(
  "goes on after %s by the command that the run printed",
  async (signal) => {
    const { optimize, whetstone, server, hooks, list } = await watched();
    const flags = ["--preset", "auto", "--workers", "4"];
    const running = optimize(flags);
    hooks.onRequest = (count) => count === 40 && running.child.kill(signal);
    const { stderr } = await running;

    const resumed = await whetstone(printedCommand(stderr));
    const paid = server.requests.splice(0).length;
    const whole = await optimize(flags);
    expect([resumed.code, decided(resumed.json)]).toEqual([0, decided(whole.json)]);
    expect(paid - server.requests.length).toBeLessThanOrEqual(resumed.json.lost_requests);
    expect(resumed.json.lost_requests).toBeLessThanOrEqual(signal === "SIGKILL" ? 4 : 0);
    expect(list()).toEqual(["cases.csv", "skill", "skill/SKILL.md"]);
  },
);

it("refuses a run that is still going, and keeps no key in its folder", async () => {
  const { evaluate, whetstone, hooks, list, read } = await watched();
  let second = null;
  hooks.onRequest = async (count) => {
    if (count === 5) second = await whetstone(["resume", "out"]);
  };
  const first = await evaluate(["--out", "out"], { WHETSTONE_MODEL_API_KEY: FAKE_KEY });
  expect([first.code, second.code, second.stderr]).toEqual([
    0,
    2,
    expect.stringContaining("is already going"),
  ]);
  expect(
    list("out")
      .map((name) => read(`out/${name}`))
      .join(""),
  ).not.toContain(FAKE_KEY);
});

it("prints the command that raises a spent budget, and resumes the last run when no folder is named", async () => {
  const { optimize, whetstone } = await project();
  const short = await optimize(["--max-calls", "100"]);
  expect(printedCommand(short.stderr).slice(2)).toEqual(["--max-calls", "200"]);
  const again = await whetstone(["resume"]);
  expect([again.code, again.json]).toEqual([0, short.json]);
  expect((await whetstone(["resume", "--max-calls", "50"])).code).toBe(2);
  expect((await whetstone(["resume", "--seed", "3"])).stderr).toContain("--seed cannot change");
  const raised = await whetstone(["resume", "--max-calls", "5000"]);
  expect(decided(raised.json)).toEqual(decided((await optimize(["--max-calls", "5000"])).json));
});

it("keeps the last ten runs in the state folder, and runs without one that it cannot write", async () => {
  const { whetstone, write, path } = await project();
  write("few.csv", "input,expected\nHello,right\n");
  write("agent.mjs", 'export const target = () => "right";');
  const run = (env = {}) =>
    whetstone(["eval", "--skill-path", "skill", "--eval-set", "few.csv", "--plugin", "agent.mjs"], env);
  const runs = dirname(printedCommand((await run()).stderr)[1]);
  for (let day = 10; day < 25; day += 1) mkdirSync(`${runs}/2020-01-${day}_000000_old`);
  const latest = printedCommand((await run()).stderr)[1];
  expect(readdirSync(runs)).toHaveLength(10);
  expect(readFileSync(`${latest}/whetstone-journal.jsonl`, "utf8")).toContain('"right"');

  const homeless = await run({ HOME: path("few.csv") });
  expect([homeless.code, homeless.stderr]).toEqual([0, expect.stringContaining("Cannot keep a journal")]);
});

it.each([
  ["absent", "Cannot resume absent: it does not exist"],
  ["skill", "There is no run to resume in skill"],
])("says why %s cannot be resumed", async (dir, message) => {
  const { whetstone } = await project();
  expect(await whetstone(["resume", dir])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
