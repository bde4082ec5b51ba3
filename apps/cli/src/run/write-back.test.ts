import { chmodSync, lstatSync, readFileSync, renameSync, statSync, symlinkSync } from "node:fs";

import { expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();
const LOGIN_RULE = "- When the message mentions `password`, answer login.\n";
const ONE_EPOCH = ["--write", "--epochs", "1"];
const isSecondProposal = (request) => request.model === "optimizer" && request.user.includes(LOGIN_RULE);

it("writes through a symlink, keeping the mode, the line ends and every earlier version", async () => {
  const { optimize, write, read, path, list } = await project();
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  write("skill/SKILL.md", windows(job.skill));
  write("real/router.md.bak", "An earlier backup.");
  renameSync(path("skill/SKILL.md"), path("real/router.md"));
  symlinkSync("../real/router.md", path("skill/SKILL.md"));
  chmodSync(path("real/router.md"), 0o640);

  expect(await optimize(ONE_EPOCH)).toMatchObject({ code: 0, json: { applied: true } });
  expect(lstatSync(path("skill/SKILL.md")).isSymbolicLink()).toBe(true);
  expect(read("real/router.md")).toBe(windows(job.skill + LOGIN_RULE));
  expect(read("real/router.md.bak")).toBe(windows(job.skill));
  expect(read("real/router.md.bak.1")).toBe("An earlier backup.");
  expect(list("real")).toHaveLength(3);
  for (const name of ["router.md", "router.md.bak"])
    expect(statSync(path(`real/${name}`)).mode & 0o777).toBe(0o640);
});

it("writes edited guidance, and leaves an unedited skill alone", async () => {
  const edits = [{ op: "add", target: "guidance", find: "", text: LOGIN_RULE.trim() }];
  const { optimize, write, read, list } = await project((request) =>
    request.model === "optimizer" ? JSON.stringify({ edits }) : job.handler(request),
  );
  write("guidance.md", "Be brief.\n");
  expect(await optimize([...ONE_EPOCH, "--guidance", "guidance.md"])).toMatchObject({
    code: 0,
    json: { applied: true },
  });
  expect(read("guidance.md")).toBe(`Be brief.\n\n${LOGIN_RULE}`);
  expect(read("guidance.md.bak")).toBe("Be brief.\n");
  expect(list("skill")).toEqual(["SKILL.md"]);
});

it("writes nothing when nothing was kept", async () => {
  const { optimize, list } = await project();
  expect(await optimize(["--write", "--epochs", "0"])).toMatchObject({
    code: 0,
    json: { applied: false, verdict: "unchanged" },
  });
  expect(list("skill")).toEqual(["SKILL.md"]);
});

it("refuses a file that was changed meanwhile, and says where the best is", async () => {
  const { optimize, write, read, list } = await project((request) => {
    if (request.model === "optimizer") write("skill/SKILL.md", "A colleague's work.");
    return job.handler(request);
  });
  const { code, json, stderr } = await optimize(ONE_EPOCH);
  expect(code).toBe(1);
  expect(json).toMatchObject({ applied: false, best_docs: { skill: expect.stringContaining(LOGIN_RULE) } });
  expect(read("skill/SKILL.md")).toBe("A colleague's work.");
  expect(list("skill")).toEqual(["SKILL.md"]);
  const [, saved] = /changed during the run.*, and in (.*)\.$/ms.exec(stderr);
  expect(readFileSync(`${saved}/best_skill.md`, "utf8")).toBe(job.skill + LOGIN_RULE);
});

it("prints what it has and writes no skill after Ctrl-C", async () => {
  const { optimize, read } = await project((request) => {
    if (!isSecondProposal(request)) return job.handler(request);
    running.child.kill("SIGINT");
    return { fault: "hang" };
  });
  const running = optimize(["--write"]);
  const json = {
    exit_reason: "interrupted (iteration 2)",
    verdict: null,
    best_val_score: 0.4,
    applied: false,
  };
  expect(await running).toMatchObject({ code: 1, json });
  expect(read("skill/SKILL.md")).toBe(job.skill);
});

it("prints what it has and writes no skill when the credit runs out", async () => {
  const { optimize, read } = await project((request) =>
    isSecondProposal(request) ? { status: 402 } : job.handler(request),
  );
  const json = {
    error: expect.stringContaining("no credit"),
    verdict: null,
    best_val_score: 0.4,
    applied: false,
  };
  expect(await optimize(["--write"])).toMatchObject({ code: 1, json });
  expect(read("skill/SKILL.md")).toBe(job.skill);
});
