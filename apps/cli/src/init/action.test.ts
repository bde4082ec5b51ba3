import { execFileSync } from "node:child_process";

import { expect, it } from "vitest";

import { useCommand } from "../testing/command";
import { ACTION, BOT, startGitHub } from "../testing/github";
import { actionOf } from "./own-source";

const project = useCommand();
const TOPICS = ["apple", "birch", "cedar", "dahlia", "elder"];
const FOLDER = "my $(touch ran) skills";
const skill = (topics: string[]) =>
  `---\nname: trees\ndescription: For trees.\n---\n${topics.map((topic) => `Know ${topic}.`).join(" ")}\n`;

async function repository() {
  const made = await project(({ system, user }) => (system.includes(`Know ${user}`) ? "right" : "wrong"));
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
      cwd: made.path("."),
      env: { PATH: "/usr/bin:/bin", HOME: made.home, GIT_CONFIG_NOSYSTEM: "1" },
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  function commit(files: Record<string, string>) {
    for (const [name, text] of Object.entries(files)) made.write(`${FOLDER}/${name}`, text);
    git("add", "-A");
    git("commit", "-qm", "Change");
    return git("rev-parse", "HEAD");
  }
  git("init", "-qb", "main");
  const base = commit({
    "trees/SKILL.md": skill(TOPICS),
    "trees/evals/cases.csv": `input,expected\n${TOPICS.map((topic) => `${topic},right\n`).join("")}`,
  });
  const eventOf = (head: string, from = "team/skills") => ({
    pull_request: {
      number: 7,
      base: { sha: base, repo: { full_name: "team/skills" } },
      head: { sha: head, repo: { full_name: from } },
    },
  });
  return { ...made, ...(await startGitHub(made.main, made.path("."))), git, commit, base, eventOf };
}

it("fails a change that breaks cases, and then updates its own comment among hundreds", async () => {
  const { run, comments, commit, eventOf, server, git } = await repository();
  const inputs = { dir: FOLDER, args: `--model 'compatible/a;$(touch ran)'\n--base-url ${server.url}` };
  const add = (login: string, body: string) =>
    comments.push({ id: comments.length + 1, body, user: { login } });
  for (let count = 0; count < 250; count++) add(count % 2 ? BOT : "ada", "Looks fine.");

  const broken = await run({ inputs, event: eventOf(commit({ "trees/SKILL.md": skill(["apple"]) })) });
  expect([broken.code, comments.length], broken.log).toEqual([3, 251]);
  expect(comments[250].body).toContain(broken.summary);
  expect(broken.summary).toMatch(/^## ❌.*birch/s);
  expect(broken.kept("junit.xml")).toContain("<failure");
  expect(broken.log).toMatch(/^::stop-commands::(\S+)\n.*birch.*\n::\1::$/ms);

  const { body } = comments[250];
  Object.assign(comments[0], { body });
  Object.assign(comments[1], { body: `> ${body}` });
  const mended = await run({
    inputs,
    event: eventOf(commit({ "trees/SKILL.md": skill(TOPICS.toReversed()) })),
  });
  expect([mended.code, comments.length, comments[0].body, comments[1].body]).toEqual([
    0,
    251,
    body,
    `> ${body}`,
  ]);
  expect(comments[250].body).toContain("✅ Whetstone: The check passed.");
  expect(JSON.parse(mended.kept("result.json")).cached_trials).toBeGreaterThan(0);
  expect(git("status", "--porcelain")).toBe("");
  expect(JSON.stringify(ACTION.runs.steps.map((step) => step.run))).not.toContain("${{");
});

it("lints a fork's pull request that has no key, and says how to measure it", async () => {
  const { run, comments, commit, eventOf } = await repository();
  const head = commit({ "trees/SKILL.md": skill([]), "whetstone.yaml": "model: openai/any" });
  const job = { token: "read", inputs: { dir: FOLDER }, event: eventOf(head, "ada/skills") };
  const fork = await run(job);
  expect([fork.code, comments], fork.log).toEqual([2, []]);
  expect(fork.summary).toMatch(/^## ❌ Whetstone: Nothing was measured. The lint passed.*pull\/7\/head/s);
  expect(fork.log).toMatch(/^::warning.*can only read/m);

  const inputs = { dir: FOLDER, "allow-unmeasured-forks": "true" };
  const allowed = await run({ ...job, inputs });
  expect([allowed.code, allowed.summary.includes("✅")]).toEqual([0, false]);

  const own = await run({ inputs, event: eventOf(head) });
  expect([own.code, comments[0].body]).toEqual([2, expect.stringContaining("Set OPENAI_API_KEY")]);

  commit({ "trees/SKILL.md": "No frontmatter." });
  expect((await run({ ...job, inputs })).code).toBe(3);
});

it("does not blame a pull request for what others merged, and refuses pull_request_target", async () => {
  const { run, comments, commit, eventOf, git, base } = await repository();
  commit({ "trees/SKILL.md": skill([]), "whetstone.yaml": "model: openai/any" });
  git("checkout", "-q", base);
  const head = commit({ "README.md": "Skills." });
  git("checkout", "-q", "main");
  git("merge", "-q", "--no-edit", head);
  const job = { inputs: { dir: FOLDER }, event: eventOf(head) };
  const { code, summary } = await run(job);
  expect([code, comments, summary]).toEqual([0, [], expect.stringContaining("No skill has changed")]);
  expect(await run({ ...job, env: { GITHUB_EVENT_NAME: "pull_request_target" } })).toMatchObject({
    code: 2,
    summary: "",
  });
});

it("has init write the settings and the workflow once, and never over a file", async () => {
  const { whetstone, read, write, git, path, base, commit } = await repository();
  const workflow = ".github/workflows/whetstone.yml";
  const first = await whetstone(["init", FOLDER]);
  expect(first.json).toEqual({ written: [`${FOLDER}/whetstone.yaml`, workflow], kept: [], action: null });
  expect(first.stderr).toContain("replace _OWNER_/_REPOSITORY_@_COMMIT_");
  expect(read(workflow)).toContain(`dir: "${FOLDER}"`);

  const settings = read(`${FOLDER}/whetstone.yaml`).replace(/^# (?=[a-z-]+:(?! \$schema)| )/gm, "");
  write(`${FOLDER}/whetstone.yaml`, settings);
  const checked = await whetstone(["check", FOLDER, "--dry-run"], { PATH: "/usr/bin:/bin" });
  expect([checked.code, checked.json?.models], checked.stderr).toEqual([0, ["openai/ID"]]);

  const again = await whetstone(["init", `${FOLDER}/trees`, "--action", "team/whetstone@v1"]);
  expect([again.code, again.json.kept, read(`${FOLDER}/whetstone.yaml`)]).toEqual([
    0,
    first.json.written,
    settings,
  ]);
  expect((await whetstone(["init", "--action", "whetstone"])).code).toBe(2);

  expect(actionOf(path("."))).toBeNull();
  git("remote", "add", "origin", "https://ada:secret@github.com/team/whetstone.git");
  git("update-ref", "refs/remotes/origin/main", base);
  git("branch", "--set-upstream-to=origin/main");
  commit({ "unpushed.md": "" });
  expect(actionOf(path("."))).toBe(`team/whetstone@${base}`);
  const resolved = `git+ssh://git@github.com/team/fork.git#${base}`;
  write(
    "node_modules/.package-lock.json",
    JSON.stringify({ packages: { "node_modules/whetstone": { resolved } } }),
  );
  expect(actionOf(path("node_modules/whetstone"))).toBe(`team/fork@${base}`);
});
