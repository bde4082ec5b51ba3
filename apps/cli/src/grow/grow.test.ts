import { symlinkSync } from "node:fs";

import { claudeLog as claude, FAKE_KEY, logOf } from "@whetstone/testing";
import { expect, it } from "vitest";

import { useCommand } from "../testing/command";

const project = useCommand();

const SKILL = "---\nname: orders\ndescription: Adds up orders.\n---\n# Totals\nSum each month of sales.\n";
const QUERIES = "query,should_trigger\nSum the sales of each month,yes\nWrite a poem,no\n";
const LOG = logOf(
  ...[
    claude.user(`Add up March, with the key ${FAKE_KEY}`),
    claude.loads("orders"),
    claude.answer("It is 10."),
  ],
  ...[claude.user("No, leave out the refunds"), claude.answer("It is 8."), "{broken"],
  claude.slash("orders", "please sum the sales of each month!"),
);

async function shop(reply: unknown) {
  const made = await project(() => JSON.stringify({ cases: reply }));
  made.write("orders/SKILL.md", SKILL);
  made.write("orders/references/refunds.md", "# Refunds\nSubtract vouchers and returned parcels.\n");
  made.write("orders/evals/queries.csv", QUERIES);
  made.write("logs/shop/a.jsonl", LOG);
  const model = ["--model", "compatible/writer", "--base-url", made.server.url];
  return { ...made, model, skill: ["--skill-path", "orders"] };
}

it("drafts under a plan and a limit, and adds only what a person accepts", async () => {
  const inputs = ["Take off the vouchers", "Sum the sales of each month, please", "Where is my parcel?"];
  const { whetstone, server, skill, model, read, write, list } = await shop(
    inputs.map((input) => ({ input, should_trigger: true })),
  );
  const draft = ["draft", ...skill, ...model, "--uncovered", "--price", "3,15"];

  const [plan, dear] = await Promise.all([
    whetstone([...draft, "--dry-run"]),
    whetstone([...draft, "--max-cost", "0.01"]),
  ]);
  expect(plan.json).toMatchObject({
    kind: "trigger",
    sections: ["Refunds (references/refunds.md)"],
    most_calls: 2,
    file: null,
  });
  expect(dear).toMatchObject({ code: 2, stderr: expect.stringContaining("over --max-cost") });
  expect(server.requests).toEqual([]);

  const { json } = await whetstone([...draft, "--out", "orders/evals/new-queries.drafts.yaml"]);
  expect(server.requests[0].user).toContain("Subtract vouchers");
  expect(json).toMatchObject({
    calls: 1,
    copies: 1,
    drafts: [{ written_by: "compatible/writer" }, { id: 2 }],
  });
  expect(json.cost_usd).toBeLessThanOrEqual(plan.json.most_cost_usd);

  const accept = ["accept", json.file, "--eval-set", "orders/evals/queries.csv"];
  const [early, measured, checked, again] = await Promise.all([
    whetstone(accept),
    whetstone(["eval", ...skill, ...model, "--eval-set", json.file]),
    whetstone(["check", "orders", "--dry-run"]),
    whetstone([...draft, "--out", json.file]),
  ]);
  expect([early.code, measured.code, checked.code, again.code]).toEqual([2, 2, 0, 2]);
  expect(measured.stderr).toContain("not cases until you accept them");
  expect(checked.json.skills[0].suites).toHaveLength(1);

  write(json.file, read(json.file).replace(/^ {2}accept: no/m, "  accept: yes"));
  expect((await whetstone(accept)).json).toMatchObject({ added: [1], cases: 3 });
  expect(read("orders/evals/queries.csv")).toBe(
    "query,should_trigger,written_by\nSum the sales of each month,yes,\nWrite a poem,no,\nTake off the vouchers,yes,compatible/writer\n",
  );
  expect((await whetstone([...accept, "--all"])).json).toMatchObject({ added: [2], copies: [1] });
  expect(list("orders/evals")).toEqual(["new-queries.drafts.yaml", "queries.csv"]);
});

it("harvests only the path that it is given, and calls only a model that is named", async () => {
  const { whetstone, server, skill, model, read, write, path } = await shop([
    { number: 1, expectations: ["Leaves out refunds"] },
  ]);
  write("whetstone.yaml", "model: compatible/writer\n");
  write("private/b.jsonl", logOf(claude.user("A private matter"), claude.loads("orders")));
  symlinkSync(path("private"), path("logs/link"));

  const { json, stdout } = await whetstone(["harvest", "logs", ...skill]);
  expect(json).toMatchObject({
    logs: 1,
    unreadable_lines: 1,
    loaded: 1,
    named: 1,
    corrected: 1,
    file: "orders.drafts.yaml",
  });
  for (const text of [FAKE_KEY, "written_by", "private matter"])
    expect(stdout + read(json.file)).not.toContain(text);
  expect(server.requests).toEqual([]);

  const [accepted, written, wrong] = await Promise.all([
    whetstone(["accept", json.file, "--all", "--eval-set", "orders/evals/queries.csv"]),
    whetstone(["harvest", "logs", ...skill, ...model]),
    whetstone(["harvest", "orders", ...skill]),
  ]);
  expect(accepted.json).toMatchObject({ added: [1], copies: [2], other_kind: [3] });
  expect(written.json).toMatchObject({
    file: "orders-2.drafts.yaml",
    drafts: [{ id: 1 }, { id: 2 }, { expectations: ["Leaves out refunds"], written_by: "compatible/writer" }],
  });
  expect(written.json.drafts[0]).not.toHaveProperty("written_by");
  expect(JSON.stringify(server.requests)).not.toContain(FAKE_KEY);
  expect(wrong).toMatchObject({ code: 2, stderr: expect.stringContaining("holds no session log") });
});

it("keeps the user's own words when the model fails at its limit of calls", async () => {
  const { whetstone, server, skill, model } = await shop("Nothing.");
  const { code, json } = await whetstone(["harvest", "logs", ...skill, ...model, "--max-calls", "1"]);
  expect([code, server.requests.length]).toEqual([1, 1]);
  expect(json).toMatchObject({ error: expect.stringContaining("limit"), file: "orders.drafts.yaml" });
  expect(json.drafts[2].expectations).toEqual([expect.stringContaining("No, leave out the refunds")]);
});
