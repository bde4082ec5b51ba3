import { expect, it } from "vitest";

import { useCommand } from "../testing/command";

const project = useCommand();

it("refuses two addresses before any call", async () => {
  const { evaluate, server } = await project();
  const result = await evaluate(["--base-url", server.url, "--base-url", "http://127.0.0.1:2/v1"]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("give one address") });
  expect(server.requests).toEqual([]);
});

it.each([
  [["--max-calls", "100", "--max-calls=200"], "--max-calls was given twice"],
  [
    ["--max-calls", "200", "--workers", "2", "--num-workers", "3"],
    "--workers and --num-workers are the same flag",
  ],
])("uses the last of %j, and says so", async (flags, words) => {
  const { evaluate } = await project();
  expect(await evaluate(["--dry-run", ...flags])).toMatchObject({
    ...{ code: 0, json: { max_calls: 200 } },
    stderr: expect.stringContaining(words),
  });
});

it("takes one value twice, and a repeatable flag with two", async () => {
  const { evaluate } = await project();
  const columns = ["--column", "text=input", "--column", "category=expected"];
  expect(await evaluate(["--dry-run", "--seed", "1", "--seed", "1.0", ...columns])).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining("twice"),
  });
});
