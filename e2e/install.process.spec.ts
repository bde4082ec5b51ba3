import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { scriptedAgent, startModelServer } from "@whetstone/testing";

import { adminApi, upload } from "./support/api";
import { postgresProgram, runProgram } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { PATH, postgresPid, ROOT, temporaryFolder } from "./support/serve-process";

const OFFLINE = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier"];

function fingerprint(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const hash = createHash("sha256");
  for (const file of files.map(({ parentPath, name }) => path.join(parentPath, name)).sort()) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** A project that has the tarball installed. The tests share it, since it has some 2,000 files. */
let cwd: string;
let tarball: { filename: string; files: { path: string }[] };

async function npm(...args: string[]) {
  const ended = await runProgram("npm", [...args, ...OFFLINE], { cwd });
  expect(ended.code, ended.stderr).toBe(0);
  return ended.stdout;
}

function runScript(name: string, source: string) {
  writeFileSync(path.join(cwd, name), source);
  return runProgram(process.execPath, [name], { cwd });
}

test.beforeAll(async () => {
  cwd = temporaryFolder();
  // `npm test` has built it.
  [tarball] = JSON.parse(await npm("pack", ROOT, "--ignore-scripts", "--json"));
  writeFileSync(path.join(cwd, "package.json"), "{}");
  await npm("install", `./${tarball.filename}`, "--omit=optional");
});

test("the library's types accept a right program and refuse each wrong use, with no other package", async () => {
  writeFileSync(
    path.join(cwd, "use.mts"),
    `import { evaluate, type GraderFunction, OptionError, optimize, resume } from "whetstone";

    const short: GraderFunction = ({ output }) => ({ score: Number(output.length < 80) });
    const given = { skill: "skill", cases: [{ input: "Hello." }], graders: [short] };
    const result = await optimize({
      ...given,
      target: async ({ skill, input, signal }) => ({ output: skill.body + input + signal.aborted }),
      optimizer: (prompt) => prompt.trim(),
      method: "edits",
      onEvent: (event) => event.type === "progress" && event.done / event.total,
    });
    export const body: string = result.best_docs.skill;
    export const planned: true = (await evaluate({ ...given, dryRun: true })).dry_run;
    await resume("out", { maxCalls: 10 }).catch((error) => error instanceof OptionError && error.option.trim());

    // @ts-expect-error
    await evaluate({ ...given, maxCals: 5 });
    // @ts-expect-error
    await optimize({ ...given, method: "magic" });
    // @ts-expect-error
    await evaluate({ ...given, graders: [() => 1] });
    // @ts-expect-error
    result.best_docs.skil;`,
  );
  const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
  const flags = "--strict --noEmit --module nodenext --moduleResolution nodenext --target es2022 use.mts";
  expect(await runProgram(process.execPath, [tsc, ...flags.split(" ")], { cwd })).toMatchObject({
    code: 0,
    stdout: "",
  });
});

for (const load of ['await import("whetstone")', 'require("whetstone")']) {
  test(`${load} starts nothing and prints nothing`, async () => {
    const ended = await runScript(
      "load.cjs",
      `const assert = require("node:assert");
      // An unreferenced timer or thread would not keep the process going, so each is noted as it is made.
      const started = [];
      const lasting = /Timeout|WORKER|PROCESSWRAP|TCP|UDP|SIGNALWRAP|FSEVENT|STATWATCHER/;
      require("node:async_hooks").createHook({ init: (_, type) => lasting.test(type) && started.push(type) }).enable();
      const listeners = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
      const state = () => ({ listeners: listeners(), exit: process.reallyExit, env: { ...process.env } });
      const before = state();
      (async () => {
        const { evaluate, optimize, resume } = ${load};
        assert.deepEqual([evaluate, optimize, resume].map((each) => typeof each), Array(3).fill("function"));
        await new Promise(setImmediate);
        assert.deepEqual([started, state()], [[], before]);
      })();`,
    );
    expect(ended).toEqual({ code: 0, stdout: "", stderr: "" });
  });
}

test("a run that starts a thread and saves results prints nothing, and lets its process go on and end", async () => {
  const ended = await runScript(
    "run.mjs",
    `import { evaluate } from "whetstone";

    let threads = 0;
    process.on("worker", () => (threads += 1));
    const listeners = () => ["SIGINT", "SIGTERM", "SIGHUP"].map((name) => process.listenerCount(name));
    const { score, gate_passed } = await evaluate({
      skill: { files: { "SKILL.md": "---\\nname: echo\\ndescription: Repeats.\\n---\\nRepeat it." } },
      cases: ["aab", "abc"].map((input) => ({ input, expected: "^(a+)+b$", grader: "regex" })),
      target: ({ input }) => input,
      out: "out",
      failUnder: 1,
    });
    console.log(JSON.stringify({ score, gate_passed, usedThread: threads > 0, listeners: listeners() }));`,
  );
  expect([ended.code, ended.stderr]).toEqual([0, ""]);
  expect(JSON.parse(ended.stdout)).toEqual({
    score: 0.5,
    gate_passed: false,
    usedThread: true,
    listeners: [0, 0, 0],
  });
});

test("the command and the dashboard carry all of the portable sandbox", async () => {
  const skill = "---\nname: sums\ndescription: Adds up.\n---\nAdd it up.\n";
  const command = `{ python3 -c 'print(1 + 1)'; js-exec -c 'console.log(1 + 2)'; sqlite3 :memory: 'select 2 + 2'; } | xargs > out`;
  const row = JSON.stringify({
    prompt: "Add up.",
    checks: [{ type: "contains", path: "out", value: "2 3 4" }],
  });
  const model = await startModelServer(scriptedAgent([{ name: "Bash", input: { command } }, "Done."]));
  // A machine where bubblewrap does not work.
  const programs = temporaryFolder();
  writeFileSync(path.join(programs, "bwrap"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const env = { PATH: programs + path.delimiter + PATH };
  const program = path.join(cwd, "node_modules/.bin/whetstone");
  mkdirSync(path.join(cwd, "sums"));
  writeFileSync(path.join(cwd, "sums/SKILL.md"), skill);
  writeFileSync(path.join(cwd, "sums.jsonl"), row);

  const flags = `eval --skill-path sums --eval-set sums.jsonl --model compatible/agent --base-url ${model.url}`;
  const ended = await runProgram(program, flags.split(" "), { cwd, env });
  expect(JSON.parse(ended.stdout), ended.stderr).toMatchObject({ sandbox: "portable", score: 1 });

  const dashboard = await startDashboard({ program, env });
  const api = await adminApi(dashboard.url, "sign-up");
  const { id: connectionId } = await api.connections.create.mutate({
    ...{ name: "local", provider: "compatible", baseUrl: model.url, models: ["agent"], concurrency: 1 },
  });
  const { skillVersionId } = await api.skills.create.mutate(upload("sums", skill));
  const { datasetVersionId } = await api.datasets.save.mutate(upload("sums.jsonl", row));
  const targets = [{ connectionId, modelId: "agent" }];
  const { runNumber } = await api.runs.start.mutate({
    skillVersionId,
    datasetVersionId,
    targets,
    method: null,
    optimizer: null,
  });
  const scoreOf = async () => (await api.runs.cases.query({ runNumber })).items[0]?.original[0]?.score;
  await expect.poll(scoreOf, { timeout: 120_000 }).toBe(1);
  await Promise.all([dashboard.stop(), model.close()]);
});

test("the tarball gives a command that serves the dashboard and runs the example, and keeps its data", async () => {
  // It unpacks the tarball again, besides two starts and a whole run.
  test.slow();
  // The optional embedded Postgres would be a download, so the machine's own is used.
  postgresProgram("initdb");
  const { filename, files } = tarball;
  expect(files.map((file) => file.path).filter((name) => /\.test\.tsx?$|(^|\/)\.env/.test(name))).toEqual([]);
  const program = path.join(cwd, "node_modules/.bin/whetstone");

  const example = "node_modules/whetstone/examples/helpdesk";
  const flags = [
    "--skill-path",
    example,
    "--eval-set",
    `${example}/requests.csv`,
    "--model",
    "builtin/keyword-router",
  ];
  expect(JSON.parse((await runProgram(program, ["eval", ...flags], { cwd })).stdout)).toMatchObject({
    judged: 812,
  });

  const first = await startDashboard({ program });
  const page = await (await fetch(`${first.url}/sign-up`)).text();
  const script = /src="(\/_next\/[^"]+)"/.exec(page)?.[1];
  expect((await fetch(first.url + script)).status).toBe(200);
  const api = await adminApi(first.url, "sign-up");
  const run = await api.example.run.mutate();
  await expect
    .poll(async () => (await api.runs.get.query(run)).verdict, { timeout: 120_000 })
    .toBe("improved");
  await first.stop();

  const before = fingerprint(first.dataDir);
  await npm("uninstall", "whetstone");
  await npm("install", `./${filename}`, "--omit=optional");
  expect(fingerprint(first.dataDir)).toBe(before);
  const npx = ["exec", "--no", "--", "whetstone", "serve"];
  const second = await startDashboard({ npm: npx, prefix: cwd, dataDir: first.dataDir });
  expect((await (await adminApi(second.url, "sign-in")).runs.get.query(run)).verdict).toBe("improved");
  await second.stop();
  expect(postgresPid(first.dataDir)).toBeNull();
});
