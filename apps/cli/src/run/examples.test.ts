import { fileURLToPath } from "node:url";

import { expect, it } from "vitest";

import { useCommand } from "../testing/command";

const project = useCommand();
const example = (path: string) => fileURLToPath(new URL(`../../../../examples/${path}`, import.meta.url));
const ROUTER = ["--method", "mutations", "--model", "builtin/keyword-router"];

it("improves the help desk with no key, as the README does", async () => {
  const { whetstone } = await project();
  const files = ["--skill-path", example("helpdesk"), "--eval-set", example("helpdesk/requests.csv")];
  const { code, json, stderr } = await whetstone(["optimize", ...files, ...ROUTER, "--epochs", "10"]);
  expect([code, json.harness]).toEqual([0, "chat"]);
  expect(json.best_docs.skill).not.toBe(json.seed_docs.skill);
  expect(json.epochs[0].candidates[0]).toMatchObject({
    mutation: "keyword-rows",
    parent_hash: expect.any(String),
  });
  expect(json.calls.optimizer).toBe(0);
  expect(stderr).toContain("It is not a language model");
  // One kind of mutation makes a row of a training case's own words, and the result has to name that.
  expect(stderr.match(/^warning: .*/gm)).toEqual([expect.stringContaining("The best version has text from")]);

  const { json: read } = await whetstone(["inspect", example("helpdesk/requests.csv")]);
  expect(new Set(read.cases.map(({ input }) => input)).size).toBeGreaterThanOrEqual(500);
  expect(new Set(read.cases.map(({ checks }) => checks[0].oneOf[0])).size).toBeGreaterThanOrEqual(20);
});

it.each([
  ["edits", "commit-subjects", "commit-subjects/changes.csv", "--guidance", "commit-subjects/guidance.md"],
  ["rewrite", "schema-changes/skill", "schema-changes/queries.json", "--rivals", "schema-changes/rivals"],
])("plans the %s example", async (method, skill, cases, flag, value) => {
  const { optimize } = await project();
  const files = ["--skill-path", example(skill), "--eval-set", example(cases), flag, example(value)];
  expect(await optimize([...files, "--dry-run"])).toMatchObject({
    code: 0,
    json: { method, harness: "chat" },
  });
});

it("refuses the keyword router for a skill with no routing table", async () => {
  const { whetstone } = await project();
  expect(
    await whetstone(["optimize", "--skill-path", "skill", "--eval-set", "cases.csv", ...ROUTER]),
  ).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("needs a routing table"),
  });
});
