import { execFileSync } from "node:child_process";

import { expect, it } from "vitest";

import { useCommand } from "../testing/command";

const project = useCommand();

it("shows a failure with its case and a command that works when it is pasted", async () => {
  const { whetstone, write, server } = await project(({ user }) => (user === "Two" ? "No\u001b[2J" : "Yes"));
  write("it's here/desk/SKILL.md", "---\nname: desk\ndescription: For the desk.\n---\nSay yes.\n");
  write("it's here/desk/evals/cases.csv", "input,expected\nOne,Yes\nTwo,Yes\n");
  const model = ["--model", "compatible/target", "--base-url", server.url];
  const { code, json, stderr } = await whetstone(["check", "it's here", ...model, "--fail-under", "0.8"]);

  expect([code, json.calls, json.skills[0].status]).toEqual([3, 2, "failed"]);
  expect(stderr).toMatch(
    /✗ desk +failed .*FAIL desk › desk\/evals\/cases\.csv.*under its floor.*: Two\n.*Feedback .*1 failed/s,
  );
  expect(stderr).not.toContain("\u001b");

  const [, command] = /^ +whetstone (eval .*)$/m.exec(stderr) ?? [];
  const words = execFileSync("/bin/sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8", env: {} });
  expect(await whetstone(words.trimEnd().split("\n"))).toMatchObject({ code: 0, json: { score: 0.5 } });
});
