import path from "node:path";

import type { RoutingJob } from "@whetstone/testing";

import { PATH } from "../../e2e/support/serve-process";
import { folderWith, type Use, useOf } from "./command";

export type Peer = { program: string; node: string };

/** These turn off what it would ask of other servers. */
const OFFLINE = ["TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION"].map((name) => [
  `PROMPTFOO_DISABLE_${name}`,
  "1",
]);

/** The same messages and one check for each answer. To its advantage, it saves and draws nothing. */
export async function runPromptfoo(
  { program, node }: Peer,
  job: RoutingJob,
  modelUrl: string,
  inFlight: number,
): Promise<Use> {
  const config = {
    prompts: ["file://messages.json"],
    providers: [{ id: "openai:chat:target", config: { apiBaseUrl: modelUrl, apiKey: "none" } }],
    tests: job.cases.map(({ text, category }) => ({
      vars: { text },
      assert: [{ type: "icontains", value: category }],
    })),
  };
  const messages = [
    { role: "system", content: `<skill>\n${job.skill}</skill>` },
    { role: "user", content: "{{text}}" },
  ];
  const folder = folderWith({
    "config.json": JSON.stringify(config),
    "messages.json": JSON.stringify(messages),
  });
  const flags = `eval -c config.json -j ${inFlight} --no-cache --no-table --no-progress-bar --no-write`.split(
    " ",
  );
  return useOf([node, program, ...flags], folder, {
    ...Object.fromEntries(OFFLINE),
    PATH: [path.dirname(node), PATH].join(path.delimiter),
    // It would exit with 100, since some answers are wrong.
    PROMPTFOO_FAILED_TEST_EXIT_CODE: "0",
  });
}
