import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { startModelServer } from "@whetstone/testing";

import { runCommand, runProgram } from "./support/command";
import { returnsDeskHandler } from "./support/returns-desk";
import { ROOT, temporaryFolder } from "./support/serve-process";

/** A copy of the example, with links to the checkout and to our own copies of the example's dependencies. */
function exampleProject(): string {
  const project = temporaryFolder();
  cpSync(path.join(ROOT, "examples/own-agent"), project, { recursive: true });
  const { dependencies } = JSON.parse(readFileSync(path.join(project, "package.json"), "utf8"));
  for (const name of [...Object.keys(dependencies), "whetstone"]) {
    const link = path.join(project, "node_modules", name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(name === "whetstone" ? ROOT : realpathSync(path.join(ROOT, "e2e/node_modules", name)), link);
  }
  return project;
}

test("the example improves a skill for an agent on the AI SDK, from a script and as a plugin", async () => {
  const server = await startModelServer(returnsDeskHandler);
  const place = { cwd: exampleProject(), env: { AGENT_BASE_URL: server.url, AGENT_MODEL: "mock" } };
  try {
    const script = await runProgram(process.execPath, ["improve.mjs"], place);
    expect(script.code, script.stderr).toBe(0);
    expect(script.stdout).toContain("Verdict: improved");
    expect(script.stdout).toContain("If the department is clearance, answer credit.");
    expect(script.stdout).toContain("If the department is food, answer decline.");

    const { calls, best_docs } = JSON.parse(
      readFileSync(path.join(place.cwd, "results/results.json"), "utf8"),
    );
    const toolResults = server.requests.filter(({ messages }) => messages.at(-1)?.role === "tool");
    expect([toolResults.length, calls.judge]).toEqual([calls.target, calls.target]);

    const files = "--skill-path skill --eval-set cases.csv --plugin agent.mjs";
    const flags = `${files} --improver-model compatible/mock --base-url ${server.url} --max-calls 1000`;
    const command = await runCommand(["optimize", ...flags.split(" ")], place);
    expect(command.code, command.stderr).toBe(0);
    expect(JSON.parse(command.stdout)).toMatchObject({ verdict: "improved", calls, best_docs });
  } finally {
    await server.close();
  }
});
