import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";
import { startModelServer } from "@whetstone/testing";

import { adminApi } from "./support/api";
import { runCommand, runProgram } from "./support/command";
import { startDashboard } from "./support/dashboard";
import { temporaryFolder } from "./support/serve-process";

const skill = (name: string, body: string) =>
  `---\nname: ${name}\ndescription: Use for ${name}.\n---\n${body}\n`;
const queries = (wanted: string, unwanted: string) =>
  JSON.stringify(
    ["red", "old", "lost", "new", "large", "wet"].flatMap((word) => [
      { query: `Help with my ${word} ${wanted}`, should_trigger: true },
      { query: `Find the ${word} ${unwanted}`, should_trigger: false },
    ]),
  );

test("a repository is pushed, checked on the server, and pulled whole", async () => {
  const [dashboard, models] = await Promise.all([startDashboard(), startModelServer(() => "yes")]);
  const api = await adminApi(dashboard.url, "sign-up");
  await api.connections.create.mutate({
    name: "local",
    provider: "compatible",
    baseUrl: models.url,
    models: ["target"],
    concurrency: 8,
  });
  const [cwd, elsewhere] = [temporaryFolder(), temporaryFolder()];
  const keyOf = async (role: "viewer" | "editor") =>
    (await api.apiKeys.create.mutate({ name: role, role })).key;
  const [editor, viewer] = [await keyOf("editor"), await keyOf("viewer")];
  async function whetstone(words: string, key = editor, where = cwd) {
    const args = [...words.split(" "), "--server", dashboard.url];
    const result = await runCommand(args, { cwd: where, env: { WHETSTONE_API_KEY: key } });
    return { ...result, json: JSON.parse(result.stdout || "null") };
  }
  function write(files: Record<string, string>, where = cwd) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(where, name)), { recursive: true });
      writeFileSync(path.join(where, name), text);
    }
  }
  const git = async (words: string) =>
    (
      await runProgram("git", `-c user.name=T -c user.email=t@example.com ${words}`.split(" "), { cwd })
    ).stdout.trim();

  write({
    "skills/mail/SKILL.md": skill("mail", "Say yes."),
    "skills/mail/evals/cases.csv": "input,expected\nIs it a bill?,yes\nIs it due?,yes\n",
    "skills/mail/evals/triggers.json": queries("letter", "hat"),
    "skills/parcels/SKILL.md": skill("parcels", "Track it."),
    "skills/parcels/evals/triggers.json": queries("parcel", "shoe"),
  });
  for (const words of ["init -q", "add -A", "commit -qm First"]) await git(words);
  const commit = await git("rev-parse HEAD");
  expect(await whetstone("push .", viewer)).toMatchObject({ code: 2, stdout: "" });
  expect(await whetstone("push .")).toMatchObject({ code: 0, json: { commit, dirty: false, failed: [] } });
  const datasets = async () =>
    (await api.datasets.list.query({})).items.flatMap(({ name, skill, latest }) =>
      skill ? `${name} ${latest.number}` : [],
    );
  const linked = ["mail: evals/cases.csv 1", "mail: evals/triggers.json 1", "parcels: evals/triggers.json 1"];
  expect(await datasets()).toEqual(linked);

  // The check runs on the versions and the dataset that the push made.
  const checked = await whetstone("check --model compatible/target --repeats 1");
  expect(checked.json?.skills[0].suites[0], checked.stderr).toMatchObject({ cases: 2, score: 1 });
  expect((await api.skills.list.query({})).items).toMatchObject(
    Array(2).fill({ versionCount: 1, live: { commit } }),
  );
  expect(await datasets()).toEqual(linked);
  expect((await api.datasets.list.query({})).items.filter(({ kind }) => kind === "task")).toHaveLength(1);

  const tuning =
    "optimize --skill-path skills/mail --eval-set skills/mail/evals/triggers.json --rivals skills --dry-run";
  expect((await whetstone(`${tuning} --model compatible/target`)).stderr).toMatch(
    /The run adds \d+ queries of 1 rival/,
  );

  write({ "skills/mail/SKILL.md": skill("mail", "Say no."), "skills/parcels/evals/evals.json": "{ broken" });
  const pushed = await whetstone("push . --review");
  expect(pushed).toMatchObject({ code: 1, json: { failed: [{ path: "skills/parcels/evals/evals.json" }] } });
  expect(pushed.json.skills).toMatchObject([
    { version: 2, dirty: true, review: { number: 1 } },
    { created: false, review: null, suites: [{ created: false }] },
  ]);
  write({ "skills/mail/SKILL.md": skill("mail", "Say maybe.") });
  expect((await whetstone("push . --review")).json.skills[0]).toMatchObject({
    version: 3,
    review: { number: 1 },
  });

  write({ "copies/mail/SKILL.md": skill("mail", "Say nothing.") });
  expect(await whetstone("push . --review")).toMatchObject({ code: 1, json: { absent_suites: [] } });

  const listed = await fetch(`${dashboard.url}/api/v1/skills`, {
    headers: { authorization: `Bearer ${viewer}` },
  });
  expect((await listed.json()).skills).toMatchObject([
    { name: "mail", version: 1, commit },
    { name: "parcels" },
  ]);

  const pull = (flag: string) => whetstone(`pull ${flag} --dir live`, viewer, elsewhere);
  expect((await pull("--all")).json.skills).toMatchObject([
    { name: "mail", version: 1 },
    { name: "parcels" },
  ]);
  expect(readdirSync(path.join(elsewhere, "live"))).toEqual(["mail", "parcels", "whetstone.lock"]);
  expect((await pull("--check")).code).toBe(0);
  write({ "live/mail/SKILL.md": skill("mail", "Edited.") }, elsewhere);
  expect(await pull("--check")).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/live\/mail has local.*SKILL.md/),
  });
  await Promise.all([dashboard.stop(), models.close()]);
});
