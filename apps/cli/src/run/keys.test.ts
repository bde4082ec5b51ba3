import { statSync } from "node:fs";

import { expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();
const KEY = "a-provider-key-0123456789";

it("prints and saves no key, though the provider repeats it in answers and errors", async () => {
  const { evaluate, list, path, read } = await project(({ user, headers }) => {
    const text = `Seen: ${headers.authorization}`;
    return user === job.cases[0].text ? { status: 400, text } : text;
  });

  const { stdout, stderr } = await evaluate(["--out", "out"], { WHETSTONE_MODEL_API_KEY: KEY });

  const files = list().filter((name) => statSync(path(name)).isFile());
  const shown = [stdout, stderr, ...files.map(read)].join("\n");
  expect(files).toContain("out/report.html");
  expect(shown).toContain("HTTP 400");
  expect(shown).toContain("Seen: Bearer [key]");
  expect(shown).not.toContain(KEY);
});
