import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { isJudgeRequest, judgeHandler, startJsonServer, startModelServer } from "@whetstone/testing";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";

import { evaluate, resume } from ".";
import { committed, knowingModel, skillFiles, skillText } from "./testing/checked-garden";
import { folderWith, rows, skill } from "./testing/garden";

const TOKEN = "gw-0123456789abcdefgh";
const JUDGED = [{ input: "Hello?", expectations: ["It greets."] }];

afterEach(() => void vi.unstubAllEnvs());

async function modelServer(
  handler = (request) => (isJudgeRequest(request) ? judgeHandler(request) : "right"),
) {
  const server = await startModelServer(handler);
  onTestFinished(server.close);
  return server;
}

const everythingIn = (folder: string): string =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "utf8") : []))
    .join("\n");

it("puts the target and the judge on different servers, each with its own headers", async () => {
  const [near, far] = [await modelServer(), await modelServer()];
  const options = {
    ...{ skill, cases: JUDGED, model: "compatible/small", judgeModel: "compatible/judge:70b" },
    baseUrl: [near.url, `compatible/judge:70b=${far.url}`],
  };
  await expect(evaluate({ ...options, header: `X-Pass: ${TOKEN}` })).rejects.toThrow(
    /several hosts .*X-Pass: VALUE/,
  );
  await evaluate({
    ...options,
    header: [
      "compatible/judge:70b=x-team: a=b: c",
      "compatible=X-Team: all",
      `compatible/small=X-Pass: ${TOKEN}`,
    ],
  });
  const seen = ({ requests }) => [
    ...new Set(requests.map(({ model, headers }) => `${model} ${headers["x-team"]} ${headers["x-pass"]}`)),
  ];
  expect([seen(near), seen(far)]).toEqual([[`small all ${TOKEN}`], ["judge:70b a=b: c undefined"]]);
});

it("reaches anthropic/ through a gateway that needs no key", async () => {
  vi.stubEnv("ANTHROPIC_API_KEY", undefined);
  const content = [{ type: "text", text: "right" }];
  const usage = { input_tokens: 1, output_tokens: 1 };
  const server = await startJsonServer(() => ({
    body: { type: "message", content, stop_reason: "end_turn", usage },
  }));
  onTestFinished(server.close);
  const options = { skill, cases: rows(2), model: "anthropic/m", baseUrl: `anthropic=${server.origin}/v1` };
  await expect(evaluate(options)).rejects.toThrow("needs a key");
  expect(await evaluate({ ...options, header: `X-Pass: ${TOKEN}` })).toMatchObject({ score: 1 });
  expect(server.requests[0]).toMatchObject({ path: "/v1/messages", headers: { "x-pass": TOKEN } });
});

it.each([
  [{ model: "anthropic/m" }, "only for compatible/ models"],
  [{ baseUrl: ["http://a.test", "compatible=http://b.test"] }, "give one address"],
  [{ baseUrl: ["http://a.test", "compatible/n=http://b.test"] }, "compatible/n, which this run does not use"],
  [{ baseUrl: "antropic=http://a.test" }, "“antropic” is neither"],
  [{ baseUrl: `http://a.test/?key=${TOKEN}` }, "must end with its path"],
  [{ header: `X-Pass=${TOKEN}` }, "in quotes"],
  [{ header: `${TOKEN}=a: b` }, "that is neither"],
  [{ header: [`X-Pass: ${TOKEN}`, "x-pass: other"] }, "twice"],
  [{ header: `openai=X-Pass: ${TOKEN}` }, "openai, which this run does not use"],
  [{ header: `X-Pass: ${TOKEN}`, model: "haiku", baseUrl: undefined }, "ANTHROPIC_CUSTOM_HEADERS"],
  [{ header: `X-Pass: ${TOKEN}`, server: "http://dashboard.test" }, "each connection has its headers"],
  [
    { models: ["compatible/m", "compatible/n"], baseUrl: ["http://a.test", "compatible/n=http://b.test"] },
    "would go to a.test and b.test",
  ],
])("refuses %j, and repeats no secret", async (changes, words) => {
  vi.stubEnv("WHETSTONE_MODEL_API_KEY", TOKEN);
  const options = { skill, cases: rows(2), model: "compatible/m", baseUrl: "http://a.test", dryRun: true };
  const { message } = await evaluate({ ...options, ...changes }).catch((error) => error);
  expect(message).toContain(words);
  expect(message).not.toContain(TOKEN);
});

it("stores no header's value, asks for it again, and keeps the addresses that are not given again", async () => {
  const path = folderWith();
  const refusing = await modelServer(({ headers }) => ({
    status: 403,
    text: `${headers["x-pass"]} may not.`,
  }));
  const [moved, judge] = [
    await modelServer(({ headers }) => `Hi, ${headers["x-pass"]}.`),
    await modelServer(),
  ];
  const said: string[] = [];
  const given = { header: `compatible=X-Pass: ${TOKEN}`, onEvent: ({ text }) => said.push(text) };
  await evaluate({
    ...{
      ...given,
      skill,
      cases: JUDGED,
      model: "compatible/small",
      judgeModel: "compatible/judge",
      out: path("out"),
    },
    baseUrl: [refusing.url, `compatible/judge=${judge.url}`],
  });

  await expect(resume(path("out"))).rejects.toThrow('`header` "compatible=X-Pass: VALUE"');
  expect(await resume(path("out"), { ...given, baseUrl: moved.url })).toMatchObject({
    score: expect.any(Number),
  });
  expect([moved, judge].map(({ requests }) => [requests[0].model, requests[0].headers["x-pass"]])).toEqual([
    ["small", TOKEN],
    ["judge", TOKEN],
  ]);
  expect(everythingIn(path()) + said.join()).toContain("Hi, [header].");
  expect(everythingIn(path()) + said.join()).not.toContain(TOKEN);
  // A finished run makes no call, so it needs no header.
  await resume(path("out"));
});

it("has each address of a journal from elsewhere confirmed", async () => {
  const [path, server] = [folderWith(), await modelServer()];
  const idle = { judgeModel: "openai/judge", baseUrl: [server.url, "openai=https://gateway.test"] };
  await evaluate({ skill, cases: rows(2), model: "compatible/m", out: path("out"), ...idle });
  cpSync(path("out"), path("copy"), { recursive: true });
  await expect(resume(path("copy"), { baseUrl: server.url })).rejects.toThrow("openai=https://gateway.test");
  await resume(path("copy"), { baseUrl: idle.baseUrl });
});

it("reuses a check's cached trials only at the same address and with the same headers, but for credentials", async () => {
  const { write, checked, outside, server } = await committed(
    skillFiles("trees", ["apple", "birch", "cedar", "daisy", "elder"]),
  );
  write({ "trees/SKILL.md": skillText("trees", ["fig"]) });
  const cached = async (options) => {
    const { report, said } = await checked({
      since: "main",
      markdown: outside("summary.md"),
      ...options,
    });
    expect(JSON.stringify(report) + said + everythingIn(outside())).not.toContain(TOKEN);
    expect(JSON.stringify(report)).toContain("X-Token: VALUE");
    return report.cached_trials;
  };
  const header = [`X-Token: ${TOKEN}`, "X-Route: a"];
  expect(await cached({ header })).toBe(0);
  expect(
    await cached({ header: ["X-Route: a", "X-Token: renewed"], baseUrl: `compatible/target=${server.url}/` }),
  ).toBe(10);
  expect(await cached({ header: [header[0], "X-Route: b"] })).toBe(0);
  expect(
    await cached({
      header,
      baseUrl: (await modelServer(knowingModel)).url,
    }),
  ).toBe(0);
});

it("hides a proxy's address that has a password, when a user's function repeats it", async () => {
  const [path, proxy] = [folderWith(), "http://ada:short@proxy.test:3128"];
  vi.stubEnv("HTTPS_PROXY", proxy);
  const target = () => ({ output: "right", transcript: [`Using ${proxy}`] });
  await evaluate({ skill, cases: rows(1), target, out: path("out") });
  expect(everythingIn(path())).toContain("Using [key]");
  expect(everythingIn(path())).not.toContain("ada:short");
});
