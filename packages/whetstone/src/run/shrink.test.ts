import { readFileSync } from "node:fs";

import { paddedJob, startModelServer } from "@whetstone/testing";
import { expect, it, onTestFinished } from "vitest";

import { optimize } from "..";
import { folderWith } from "../testing/garden";

const REFERENCE = "references/refunds.md";

it("moves a section to a reference that an agent then reads, and writes both files", async () => {
  const job = paddedJob({ cases: 24 });
  const server = await startModelServer((request) => {
    const { model, system, user, turn, results } = request;
    if (model === "optimizer")
      return JSON.stringify({ action: "move", text: `For a refund, read ${REFERENCE}.` });
    if (turn === 0 && user.includes("refund") && system.includes(REFERENCE)) {
      return { calls: [{ name: "Read", input: { file_path: `.skills/support-router/${REFERENCE}` } }] };
    }
    return job.handler({ ...request, system: system + results.join() });
  });
  onTestFinished(server.close);
  const path = folderWith({ "support-router/SKILL.md": job.skill, "cases.csv": job.csv });

  const result = await optimize({
    ...{ skill: path("support-router"), cases: path("cases.csv"), baseUrl: server.url, write: true },
    ...{
      model: "compatible/agent",
      optimizer: "compatible/optimizer",
      harness: "agent",
      sandbox: "portable",
    },
    ...{ method: "shrink", margin: 0.4, epochs: 3 },
  });

  expect(result).toMatchObject({ verdict: "no_worse", applied: true, removed_sections: ["Our history"] });
  expect(result.sections?.map(({ outcome }) => outcome)).toEqual([
    "untried",
    "removed",
    "moved",
    "untried",
    "untried",
    "protected",
  ]);
  expect(result.summary).toContain("A section may matter for requests that no case covers.");
  const read = (name: string): string => readFileSync(path(`support-router/${name}`), "utf8");
  expect(read("SKILL.md")).toContain(`## Refunds\n\nFor a refund, read ${REFERENCE}.\n\n## Passwords`);
  expect(read(REFERENCE)).toMatch(/^## Refunds\n\nSend any request for money back/);
});
