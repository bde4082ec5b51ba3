import { appendFileSync, symlinkSync, truncateSync } from "node:fs";

import { writeZip } from "@whetstone/formats/package";
import { expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();

const TEXTS = {
  "SKILL.md": job.skill,
  "SKILL.guidance.md": "Be brief.\n",
  "refs/a.md": "A.",
  ".git/HEAD": "x",
};
const zip = (texts: Record<string, string>) =>
  writeZip(Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) })));

it("reads a folder and a zip of it alike, and follows no link", async () => {
  const { whetstone, write, path } = await project();
  for (const [name, text] of Object.entries(TEXTS)) write(`skill/${name}`, text);
  write("router.skill", zip(TEXTS));
  symlinkSync(path("cases.csv"), path("skill/linked"));
  const [folder, zipped] = await Promise.all(
    ["skill", "router.skill"].map((name) => whetstone(["inspect", name])),
  );

  expect(zipped?.json).toMatchObject({
    name: "support-router",
    guidance: "Be brief.\n",
    files: [{ path: "refs/a.md", size: 2, executable: false }],
    warnings: [expect.stringContaining("“.git”")],
  });
  expect(folder?.json).toEqual({
    ...zipped?.json,
    warnings: [expect.stringContaining("“.git”"), expect.stringContaining("“linked”")],
  });
});

it("runs a zip with its guidance, but does not write into it", async () => {
  const { evaluate, optimize, write, server } = await project();
  write("router.zip", zip(TEXTS));

  expect(await optimize(["--skill-path", "router.zip", "--write"])).toMatchObject({ code: 2 });
  expect(server.requests).toEqual([]);
  expect(await evaluate(["--skill-path", "router.zip"])).toMatchObject({ code: 0 });
  expect(JSON.stringify(server.requests[0])).toContain("Be brief.");
});

it("names the limit of a large folder, which stops a local run only if SKILL.md points into it", async () => {
  const { whetstone, evaluate, write, path } = await project();
  write("skill/big", "");
  truncateSync(path("skill/big"), 26 * 2 ** 20);

  expect(await whetstone(["inspect", "skill"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("25 MB"),
  });
  expect(await evaluate(["--dry-run"])).toMatchObject({ code: 0 });
  appendFileSync(path("skill/SKILL.md"), "\nSee the file big.\n");
  expect(await evaluate(["--dry-run"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--harness chat"),
  });
});
