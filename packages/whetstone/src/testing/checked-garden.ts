import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

import { type ChatHandler, type ChatRequest, startModelServer } from "@whetstone/testing";
import { onTestFinished, vi } from "vitest";

import { type CheckEvent, type CheckOptions, check } from "..";
import { folderWith, rows } from "./garden";

export const skillText = (name: string, topics: string[], description = `For ${name}.`) =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${topics.map((topic) => `Know ${topic}.`).join(" ")}\n`;

export const suiteText = (cases: object[]) => cases.map((row) => JSON.stringify(row)).join("\n");

/** The files of a skill that knows these topics, with one case for each of the garden's five. */
export const skillFiles = (name: string, topics = ["apple", "birch"]) => ({
  [`${name}/SKILL.md`]: skillText(name, topics),
  [`${name}/evals/cases.jsonl`]: suiteText(rows(5)),
});

/** A model that is right about the topics that its skill knows. */
export const knowingModel = ({ system, user }: ChatRequest) =>
  system.includes(`Know ${user.split(" ")[0]}`) ? "right" : "wrong";

/** A Git repository with these files on `main`, a model server and an empty cache. */
export async function committed(files: Record<string, string>, handler: ChatHandler = knowingModel) {
  const [path, outside] = [folderWith(files), folderWith()];
  const server = await startModelServer(handler);
  vi.stubEnv("XDG_CACHE_HOME", outside());
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await server.close();
  });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
      cwd: path(),
      env: { PATH: process.env.PATH, HOME: outside(), GIT_CONFIG_NOSYSTEM: "1" },
      encoding: "utf8",
    });
  git("init", "-qb", "main");
  git("add", "-A");
  git("commit", "-qm", "First");

  function write(changed: Record<string, string>) {
    for (const [name, text] of Object.entries(changed)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), text);
    }
  }

  async function checked(options: CheckOptions = {}) {
    const events: CheckEvent[] = [];
    const model = { model: "compatible/target", baseUrl: server.url };
    const report = await check(path(), { ...model, ...options, onEvent: (event) => events.push(event) });
    const statuses = Object.fromEntries(report.skills.map(({ name, status }) => [name, status]));
    const exitCode = events.find((event) => event.type === "end")?.exitCode;
    return { report, statuses, exitCode, said: events.map(({ text }) => text).join("\n") };
  }
  return { path, outside, server, git, write, checked };
}
