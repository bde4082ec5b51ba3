import { expect, test } from "@playwright/test";
import { routingJob, startModelServer } from "@whetstone/testing";

import { setUpJob, upload } from "./support/api";
import { startDashboard } from "./support/dashboard";

const SLOW = `${".{0,1000}".repeat(10)}[#%]`;

// The built server starts its check thread from a file that the bundler made.
test("patterns and schemas run in the built server, and a slow one leaves its trials unjudged", async () => {
  const model = await startModelServer(({ user }) =>
    user.startsWith("long") ? `${user} ${"lorem ipsum ".repeat(850)}` : '{"code": "A7"}',
  );
  const dashboard = await startDashboard();
  const { api } = await setUpJob(dashboard.url, routingJob(), model.url);
  const pattern = (source: string) => ({ grader: "regex", pattern: source, negate: false });
  const schema = JSON.stringify({ properties: { code: { pattern: "^(?!0)\\w+$" } } });
  const quick = [pattern("(?i)a(?=7)"), pattern("code"), { grader: "json", schema, within: false }];
  const cases = [
    ...["long a", "long b"].map((input) => ({ input, checks: [pattern(SLOW)] })),
    ...Array.from({ length: 10 }, (_, at) => ({ input: `Give code ${at}.`, checks: quick })),
  ];
  const file = upload("patterns.jsonl", cases.map((each) => JSON.stringify(each)).join("\n"));
  const { datasetVersionId } = await api.datasets.save.mutate(file);
  const { skillVersionId } = await api.skills.create.mutate(upload("coder", "Give the code."));
  const [connection] = (await api.connections.list.query()).filter(({ name }) => name === "local");
  const targets = [{ connectionId: connection.id, modelId: "target" }];
  const run = await api.runs.start.mutate({
    skillVersionId,
    datasetVersionId,
    method: null,
    targets,
    optimizer: null,
  });

  await expect.poll(async () => (await api.runs.get.query(run)).status, { timeout: 60_000 }).toBe("done");
  expect(JSON.parse(await api.runs.download.query(run))).toMatchObject({ score: 1, judged: 10, unjudged: 2 });
  await dashboard.stop();
  await model.close();
});
