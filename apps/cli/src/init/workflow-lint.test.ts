import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";

import { expect, it } from "vitest";
import { stringify } from "yaml";

import { ACTION } from "../testing/github";
import { workflowText } from "./templates";

const ACTIONLINT = process.env.WHETSTONE_TEST_ACTIONLINT_BIN ?? "";

// actionlint reads only workflows, so the action's steps are given to it as one.
const inputs = Object.keys(ACTION.inputs).map((name) => [name, { type: "string" }]);
const actionAsWorkflow = stringify({
  on: { workflow_call: { inputs: Object.fromEntries(inputs) } },
  jobs: { check: { "runs-on": "ubuntu-24.04", steps: ACTION.runs.steps } },
});

it.skipIf(ACTIONLINT === "").each([
  ["the workflow", workflowText("team/whetstone@v1", ".")],
  ["the workflow with a blank to fill in", workflowText(null, `it's: \${{ odd #`)],
  ["the action's steps", actionAsWorkflow],
])("has actionlint accept %s", (_, input) => {
  const { status, stdout, stderr } = spawnSync(ACTIONLINT, ["-"], {
    input,
    cwd: tmpdir(),
    env: { PATH: "" },
    encoding: "utf8",
  });
  expect([status, stdout + stderr]).toEqual([0, ""]);
});
