import { chmodSync, existsSync, lstatSync, mkdirSync, rmSync, statSync, symlinkSync } from "node:fs";

import { sha256 } from "@whetstone/formats/package";
import { ServerError } from "@whetstone/library";
import { openServer } from "@whetstone/library/remote";
import { FAKE_KEY, startJsonServer } from "@whetstone/testing";
import { expect, it, onTestFinished, vi } from "vitest";

import { useCommand } from "../testing/command";
import { fetchLiveVersion } from "./live-version";

const project = useCommand();

const KEY = "a-key-for-this-test";
const SKILL = "\uFEFF---\r\nname: mail\r\ndescription: Sorts.\r\n---\r\nBills first.\r\n";
const FIRST = { "SKILL.md": SKILL, "old/notes.md": "Old.", "run.sh": "echo 1" };
const SECOND = { "SKILL.md": `${SKILL}Then letters.`, "run.sh": "echo 1", "refs/new.md": "New." };

const versionOf = (version: number, texts: Record<string, string>) => ({
  name: "../another-name",
  version,
  content_hash: `hash-${version}`,
  files: Object.entries(texts).map(([path, text]) => ({
    path,
    sha256: sha256(Buffer.from(text)),
    executable: path.endsWith(".sh"),
    base64: Buffer.from(text).toString("base64"),
  })),
});

async function withDashboard() {
  const folder = await project();
  const live: { answer: object } = { answer: { body: versionOf(1, FIRST) } };
  const dashboard = await startJsonServer(() => live.answer);
  onTestFinished(() => dashboard.close());
  const pull = (args: string[] = [], key = KEY) =>
    folder.whetstone(["pull", "mail", "--server", dashboard.origin, "--dir", "skills", ...args], {
      WHETSTONE_API_KEY: key,
    });
  return { ...folder, live, dashboard, pull };
}

it("writes the exact bytes, follows a new version, and keeps what it never wrote", async () => {
  const { pull, live, dashboard, read, write, list, path } = await withDashboard();
  expect(await pull()).toMatchObject({ code: 0, json: { version: 1, path: "skills/mail", updated: true } });
  expect(dashboard.requests).toMatchObject([
    { path: "/api/v1/skills/mail", headers: { authorization: `Bearer ${KEY}` } },
  ]);
  expect(read("skills/mail/SKILL.md")).toBe(SKILL);
  expect(["run.sh", "SKILL.md"].map((name) => statSync(path(`skills/mail/${name}`)).mode & 0o100)).toEqual([
    0o100, 0,
  ]);
  expect((await pull()).json).toMatchObject({ updated: false, written: [] });

  write("skills/mail/refs/mine.md", "Mine.");
  write("skills/mail/run.sh.bak", "echo 0");
  write("skills/mail/.env", "SECRET=1");
  mkdirSync(path("skills/mail/.git/refs"), { recursive: true });
  live.answer = { body: versionOf(2, SECOND) };
  expect((await pull()).json).toMatchObject({
    written: ["SKILL.md", "refs/new.md"],
    removed: ["old/notes.md"],
    kept: ["refs/mine.md"],
  });
  expect(list("skills").join(" ").replaceAll("mail/", "")).toBe(
    "mail .env .git .git/refs .whetstone.json SKILL.md refs refs/mine.md refs/new.md run.sh run.sh.bak",
  );
});

it("replaces local changes only with --force, and never writes through a link", async () => {
  const { pull, live, read, write, list, path } = await withDashboard();
  await pull();
  write("skills/mail/SKILL.md", "Edited.");
  write("skills/mail/old/notes.md", "Edited, though dropped.");
  rmSync(path("skills/mail/run.sh"));
  symlinkSync(path("skill"), path("skills/mail/refs"));
  live.answer = { body: versionOf(2, SECOND) };

  const refused = await pull();
  expect(refused).toMatchObject({ code: 2, stdout: "" });
  expect(refused.stderr).toContain("“SKILL.md”, “old/notes.md”, “refs”, “run.sh”");
  expect(read("skills/mail/SKILL.md")).toBe("Edited.");

  expect((await pull(["--force"])).code).toBe(0);
  expect(read("skills/mail/SKILL.md")).toBe(SECOND["SKILL.md"]);
  expect(list("skill")).toEqual(["SKILL.md"]);
});

it("never deletes or replaces a local file that no push would save, even with --force", async () => {
  const { pull, live, read, write, list } = await withDashboard();
  const home = {
    ...{ ".envrc": "A=1", "evals/evals.json": "[]", "cases.csv": "input,expected\nHi,hello\n" },
    ...{ "credentials.json": "{}", "key.py": FAKE_KEY, "gone.txt": "Purged." },
  };
  write("skills/mail/prod.env", "Mine.");
  const first = { ...FIRST, ...home, ".gitignore": "credentials.json", "prod.env": "Theirs." };
  live.answer = { body: versionOf(1, first) };
  expect(await pull()).toMatchObject({
    json: { withheld: ["prod.env"] },
    stderr: expect.stringContaining("An admin can purge them"),
  });

  write("skills/mail/.envrc", "A=2");
  live.answer = { body: { ...versionOf(1, FIRST), purged: ["gone.txt"] } };
  expect(await pull()).toMatchObject({
    code: 0,
    json: { removed: [".gitignore"], purged: ["gone.txt"] },
    stderr: expect.stringContaining("has purged files from version 1"),
  });
  live.answer = { body: versionOf(2, { ...SECOND, ".envrc": "A=3" }) };
  expect((await pull(["--force"])).code).toBe(0);
  expect(list("skills/mail")).toEqual(expect.arrayContaining(Object.keys(home)));
  expect([read("skills/mail/.envrc"), read("skills/mail/prod.env")]).toEqual(["A=2", "Mine."]);
});

it("takes over a folder that it did not make only if that loses nothing, and keeps a link to it", async () => {
  const { pull, read, write, path } = await withDashboard();
  mkdirSync(path("skills"));
  symlinkSync(path("skill"), path("skills/mail"));
  chmodSync(path("skill"), 0o700);
  expect((await pull()).code).toBe(2);

  write("skill/SKILL.md", SKILL);
  expect((await pull()).code).toBe(0);
  expect([lstatSync(path("skills/mail")).isSymbolicLink(), statSync(path("skill")).mode & 0o777]).toEqual([
    true,
    0o700,
  ]);
  expect(read("skill/run.sh")).toBe("echo 1");
});

it("writes nothing of an answer that it cannot trust", async () => {
  const { pull, live, path, dashboard } = await withDashboard();
  vi.stubEnv("WHETSTONE_API_KEY", KEY);
  onTestFinished(() => void vi.unstubAllEnvs());
  const good = versionOf(1, FIRST);
  const paths = ["../out", "/out", "a\\..\\..\\out", ".git/config", "skill.md", ".whetstone.json"];
  for (const answer of [
    ...paths.map((bad) => ({ body: versionOf(1, { ...FIRST, [bad]: "x" }) })),
    { body: { ...good, files: good.files.map((file) => ({ ...file, base64: "AAAA" })) } },
    { body: good, fault: "cut-off" },
    { body: "<html>" },
  ]) {
    live.answer = answer;
    await expect(fetchLiveVersion(openServer(dashboard.origin), "mail")).rejects.toThrow(ServerError);
  }
  expect(await pull()).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^error: /) });
  expect(existsSync(path("skills"))).toBe(false);
});

it("sends the key after no redirect, and never prints it", async () => {
  const { pull, live, dashboard } = await withDashboard();
  live.answer = { status: 307, headers: { location: `${dashboard.origin}/elsewhere/${KEY}` } };
  const results = [await pull()];
  live.answer = { status: 401, body: { error: `${KEY} is revoked.` } };
  results.push(await pull(), await pull([], `${KEY}\nmore`), await pull([], ""));

  expect(results.map(({ code }) => code)).toEqual([2, 2, 2, 2]);
  expect(results.map(({ stderr }) => stderr).join("")).toMatch(
    /no redirect.*is revoked.*character.*is not set/s,
  );
  expect(JSON.stringify(results)).not.toContain(KEY);
  expect(dashboard.requests).toHaveLength(2);
});

async function withSkills(live: Record<string, object>) {
  const folder = await project();
  const dashboard = await startJsonServer(({ path }) => {
    const name = decodeURIComponent(path.split("/")[4] ?? "");
    return { body: name ? live[name] : { skills: Object.keys(live).map((each) => ({ name: each })) } };
  });
  onTestFinished(() => dashboard.close());
  const pull = (...args: string[]) =>
    folder.whetstone(["pull", ...args, "--server", dashboard.origin, "--dir", "skills"], {
      WHETSTONE_API_KEY: KEY,
    });
  return { ...folder, pull };
}

it("keeps every skill under one lock file, says what differs, and loses no edit", async () => {
  const live: Record<string, object> = Object.fromEntries(
    ["mail", "old", "../up"].map((name) => [name, versionOf(1, FIRST)]),
  );
  const { pull, write, read, list, path } = await withSkills(live);
  expect((await pull("--all")).code).toBe(0);
  expect(list("skills").filter((each) => !each.includes("/") || each.includes("whetstone"))).toEqual([
    "mail",
    "old",
    "up",
    "whetstone.lock",
  ]);

  write("skills/old/run.sh", "Edited.");
  write("skills/up/more.md", "Never approved.");
  write("skills/up/.env", "SECRET=1");
  write("skills/mine/SKILL.md", SKILL);
  Object.assign(live, { mail: versionOf(2, SECOND), fresh: versionOf(1, FIRST) });
  delete live.old;
  const before = [list("skills"), read("skills/whetstone.lock")];
  const checked = await pull("--check");
  expect(checked).toMatchObject({ code: 3, json: { matches: false, unmanaged: ["skills/mine"] } });
  expect(checked.json.skills).toMatchObject([
    { name: "old", status: "deleted" },
    { name: "mail", status: "outdated", files: ["SKILL.md", "old/notes.md", "refs/new.md"] },
    { name: "../up", status: "edited", files: ["more.md"] },
    { name: "fresh", status: "missing" },
  ]);
  expect(await pull("--all")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/skills\/old has local.*run.sh/),
  });
  expect([list("skills"), read("skills/whetstone.lock")]).toEqual(before);

  live["Mail!"] = versionOf(1, FIRST);
  expect(await pull("--all", "--force")).toMatchObject({
    code: 1,
    json: { removed: ["old"], failed: [{ name: "Mail!" }] },
  });
  expect(["old", "up/more.md", "mine", "fresh"].map((each) => existsSync(path(`skills/${each}`)))).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect(JSON.parse(read("skills/whetstone.lock")).skills[2]).toMatchObject({ name: "mail", version: 2 });
});
