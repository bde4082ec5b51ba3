import { expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();
const AUTO = ["--preset", "auto"];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const sums = (count) => times(count, (n) => `What is ${n} plus 1000?,${n + 1000}`);
const sumOf = ({ user }) => Number(/\d+/.exec(user)[0]) + 1000;

it("scores a filtered answer 0, counts it, and does not claim to know whether the score runs high", async () => {
  const { evaluate, write } = await project((request) => {
    const sum = sumOf(request);
    if (sum < 1020) return { finishReason: "content_filter" };
    return { text: String(sum), finishReason: sum < 1025 ? "length" : "stop" };
  });
  write("cases.csv", ["input,expected", ...sums(100)].join("\n"));
  const { code, json, stderr } = await evaluate();
  expect([code, json]).toMatchObject([
    0,
    { score: 0.8, refused: 20, cut_off: 5, unjudged: 0, optimistic: null },
  ]);
  expect(stderr).toContain("20 replies were refused or empty, and scored 0; 5 replies were cut off");
});

it("counts an unjudged case as 0 under --fail-under", async () => {
  const { evaluate, write } = await project((request) =>
    sumOf(request) < 1002 ? { status: 400, text: "The prompt is too long." } : String(sumOf(request)),
  );
  write("cases.csv", ["input,expected", ...sums(20)].join("\n"));
  const { code, json, stderr } = await evaluate(["--fail-under", "0.95"]);
  expect([code, json.score]).toEqual([3, 1]);
  expect(stderr).toContain("The score, 0.9, is under --fail-under 0.95. It counts 2 unjudged cases as 0.");
  expect((await evaluate(["--fail-under", "0.9"])).code).toBe(0);
});

it("counts a left-out case as 0 under --fail-under", async () => {
  const { evaluate, write } = await project((request) => String(sumOf(request)));
  const rows = [
    ...sums(7).map((row) => `${row},`),
    ...times(35, (n) => `Read file ${n},yes,It needs a file.`),
  ];
  write("cases.csv", ["input,expected,unsupported", ...rows].join("\n"));
  const { code, json, stderr } = await evaluate(["--fail-under", "0.5"]);
  expect([code, json.score, json.left_out]).toEqual([3, 1, 35]);
  expect(stderr).toContain("The score, 0.166667, is under");
});

it.each([
  ["never loads", 3, () => false, 3],
  ["always loads", 37, () => true, 3],
  ["loads when it should", 3, (number) => number < 3, 0],
])("on a trigger set where the skill %s and %i of 40 queries want it", async (_name, wanted, loads, exit) => {
  const { evaluate, write } = await project(({ user }) =>
    user.includes("named") || loads(Number(/\d+/.exec(user)[0])) ? { load: ["garden"] } : "I can help.",
  );
  write("skill/SKILL.md", "---\nname: garden\ndescription: For plants.\n---\nWater them.\n");
  write("cases.csv", ["query,should_trigger", ...times(40, (n) => `Request ${n},${n < wanted}`)].join("\n"));
  const { code, json } = await evaluate(["--fail-under", "0.9", "--repeats", "1"]);
  expect(json.score).toBeGreaterThan(0.9);
  expect(code).toBe(exit);
});

it("never passes --fail-under on the validation score that chose the best", async () => {
  const { optimize } = await project();
  const { code, json, stderr } = await optimize(["--fail-under", "0.5"]);
  expect([code, json.verdict, json.best_val_score]).toEqual([3, "untested", 1]);
  expect(stderr).toMatch(/--fail-under can pass only if.*The best version has no sealed score/s);
});

it("passes --fail-under on the score of an original that no search has changed", async () => {
  const { optimize } = await project();
  expect((await optimize([...AUTO, "--iterations", "0", "--fail-under", "0.1"])).code).toBe(0);
  expect((await optimize([...AUTO, "--iterations", "0", "--fail-under", "0.5"])).code).toBe(3);
});

it("exits 3 when the skill is worse than its baseline", async () => {
  const { evaluate, write } = await project();
  write("better.md", `${job.skill}- When the message mentions \`parcel\`, answer shipping.\n`);
  expect(await evaluate(["--baseline", "better.md"])).toMatchObject({ code: 3, json: { verdict: "worse" } });
  expect(await evaluate(["--baseline", "none"])).toMatchObject({ code: 0, json: { verdict: "improved" } });
});

it.each([["login"], [{ status: 400 }]])(
  "refuses to write a best that gives %j for 2 of 10 sealed cases, though that could be chance",
  async (failure) => {
    const { optimize, write, read } = await project((request) => {
      if (request.model !== "target" || !request.user.startsWith("Sealed")) return job.handler(request);
      return request.system.includes("parcel") && /[01]$/.test(request.user) ? failure : "billing";
    });
    const open = job.cases.map(({ text, category }) => `"${text}",${category},`);
    write(
      "cases.csv",
      ["text,category,split", ...open, ...times(10, (n) => `Sealed ${n},billing,test`)].join("\n"),
    );
    const { code, json, stderr } = await optimize([...AUTO, "--write"]);
    expect([code, json.verdict, json.applied, read("skill/SKILL.md")]).toEqual([
      1,
      "inconclusive",
      false,
      job.skill,
    ]);
    expect(stderr).toContain("the best version scored 80.0% on 10 sealed cases, below the original's 100.0%");
  },
);

it("keeps room for failures beside a skill of 100 KB, and refuses a prompt size that has none", async () => {
  const { optimize, write, server } = await project();
  write("skill/SKILL.md", job.skill + times(3200, (n) => `\nNote ${n} is only background.\n`).join(""));
  const refused = await optimize(["--max-prompt-chars", "100000"]);
  expect([refused.code, server.requests]).toEqual([2, []]);
  expect(refused.stderr).toContain("too little room for failing cases");

  await optimize(["--iterations", "1"]);
  const prompt = server.requests.find(({ model }) => model === "optimizer").user;
  expect(prompt.match(/<case id=/g)).toHaveLength(24);
});
