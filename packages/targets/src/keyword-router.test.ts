import { evaluatorFor, planRun } from "@whetstone/core";
import { describe, expect, it } from "vitest";

import { keywordRouter } from ".";

const router = keywordRouter.open();
const { signal } = new AbortController();
const ask = (input, { body = "", ...prompt }) => router.run({ body }, { input }, { prompt, signal });
const table = (...rows) => ["| Trigger | Workflow |", "| --- | --- |", ...rows].join("\n");
const route = async (skill, query) => (await ask(query, { body: skill })).output;

describe("a task", () => {
  const garden = table("| water the plants | **Water** |", "| prune roses | `Prune` |", "| hose | Water |");

  it("answers with the best workflow, from any of its rows and any form of a word", async () => {
    expect(await ask("Pruning a rose", { body: garden })).toEqual({
      output: "Prune",
      stop: "finished",
      usage: { inputTokens: 0, outputTokens: 0 },
    });
    expect(await route(garden, "Where is the hose?")).toBe("Water");
  });

  it("answers nothing when only stop words match, or there is no table", async () => {
    expect(await route(garden, "What is the time?")).toBe("");
    expect(await route("Prune roses.", "prune roses")).toBe("");
  });

  it("weighs a rare word above a common one, and gives a tie to the earlier row", async () => {
    const skill = table("| red tulip | A |", "| red rose | B |", "| white lily | C |");
    expect(await route(skill, "a red lily")).toBe("C");
    expect(await route(skill, "red")).toBe("A");
  });

  it("follows the document through more versions than it keeps", async () => {
    for (const version of [...Array(40).keys(), 0]) {
      expect(await route(table(`| hose | V${version} |`), "hose")).toBe(`V${version}`);
    }
  });

  it.each([
    ["我想申请退款", "Refund"],
    ["パスワードを忘れました", "Password"],
    ["Ou est ma reservation ?", "Booking"],
    ["请问这个是什么", ""],
  ])("routes %s", async (query, workflow) => {
    const skill = table("| 退款 | Refund |", "| パスワードの変更 | Password |", "| réservation | Booking |");
    expect(await route(skill, query)).toBe(workflow);
  });
});

describe("a probe", () => {
  const skills = [
    { name: "garden", description: "Cares for plants." },
    { name: "kitchen", description: "Cooks plants." },
  ];

  it("loads the best match by name or description, or nothing", async () => {
    expect((await ask("cook dinner", { skills })).loaded).toEqual(["kitchen"]);
    expect((await ask("my garden", { skills })).loaded).toEqual(["garden"]);
    expect((await ask("what is it for", { skills })).loaded).toEqual([]);
  });

  it("breaks a tie the same way in any order", async () => {
    const twins = ["b1", "b2"].map((name) => ({ name, description: "plants" }));
    expect((await ask("plants", { skills: twins.toReversed() })).loaded).toEqual(["b1"]);
  });

  it.each(["garden", "the", "skill", "園芸"])(
    "passes the control query for a skill named %s",
    async (skillName) => {
      const rivals = [{ name: "load-skill-named", description: `Load the skill named ${skillName}.` }];
      const settings = { method: null, targets: [keywordRouter.name], optimizer: null, skillName, rivals };
      const { config } = planRun(settings, [{ id: "1", input: "x", shouldTrigger: true }]);
      const { control, prompt, grade } = evaluatorFor(config, []);
      const request = prompt({ description: "", skill: "", guidance: null }, control);
      expect(await grade(control, await ask(control.input, request))).toMatchObject({ score: 1 });
    },
  );
});

it("rejects with the reason of an aborted signal", async () => {
  await expect(router.run({}, {}, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
});
