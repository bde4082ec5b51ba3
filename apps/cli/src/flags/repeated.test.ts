import { expect, it } from "vitest";

import { useCommand } from "../testing/command";

const project = useCommand();

it.each([
  [["--base-url", "http://127.0.0.1:1/v1", "--base-url", "http://127.0.0.1:2/v1"], "give one address"],
  [["--max-calls", "100", "--max-calls=200"], "--max-calls was given twice"],
  [["--workers", "2", "--num-workers", "3"], "--workers and --num-workers are the same flag"],
])("refuses %j before any call", async (flags, words) => {
  const { evaluate, server } = await project();
  expect(await evaluate(flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  expect(server.requests).toEqual([]);
});

it("takes one value twice, and a repeatable flag with two", async () => {
  const { evaluate } = await project();
  const columns = ["--column", "text=input", "--column", "category=expected"];
  expect(await evaluate(["--dry-run", "--seed", "1", "--seed", "1.0", ...columns])).toMatchObject({
    code: 0,
  });
});
