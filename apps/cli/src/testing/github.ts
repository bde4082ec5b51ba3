// A mock of GitHub's comments API, and enough of its runner to go through the steps of action.yml.

import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { onTestFinished } from "vitest";
import { parse } from "yaml";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const ACTION = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
export const BOT = "github-actions[bot]";

type Comment = { id: number; body: string; user: { login: string } | null };

/** It serves pull request 7 of team/skills. The token `write` can post, and `read` can only list. */
async function startApi() {
  const comments: Comment[] = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    const route = `${request.method} ${pathname.replace("/repos/team/skills/issues/", "")}`;
    const token = request.headers.authorization;
    const sent = await text(request);
    const reply = (status: number, body: unknown) => response.writeHead(status).end(JSON.stringify(body));
    if (token !== "Bearer write" && token !== "Bearer read") return reply(401, {});
    if (route === "GET 7/comments") {
      const size = Math.min(100, Number(searchParams.get("per_page") ?? 30));
      const end = Number(searchParams.get("page") ?? 1) * size;
      return reply(200, comments.slice(end - size, end));
    }
    if (token !== "Bearer write") return reply(403, { message: "Resource not accessible by integration" });
    const { body } = JSON.parse(sent);
    if (route === "POST 7/comments")
      return reply(201, { id: comments.push({ id: comments.length + 1, body, user: { login: BOT } }) });
    const edited = comments.find(({ id }) => route === `PATCH comments/${id}`);
    return edited ? reply(200, Object.assign(edited, { body })) : reply(404, {});
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { comments, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

type Job = { event: object; inputs?: Record<string, string>; token?: string; env?: Record<string, string> };

/** `main` is the bundled command, which the action finds as it does in an installed package. */
export async function startGitHub(main: string, workspace: string) {
  const top = mkdtempSync(join(tmpdir(), "whetstone-action-"));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const [actionPath, temp, store] = ["the action", "temp", "store"].map((name) => join(top, name));
  cpSync(join(ROOT, "action"), join(actionPath, "action"), { recursive: true });
  mkdirSync(join(actionPath, "apps/cli"), { recursive: true });
  symlinkSync(dirname(main), join(actionPath, "apps/cli/dist"));
  const { comments, url } = await startApi();
  const cacheKeys: string[] = [];
  let runs = 0;

  async function run({ event, inputs = {}, token = "write", env = {} }: Job) {
    rmSync(temp, { recursive: true, force: true });
    mkdirSync(temp);
    const [eventPath, output, summary] = ["event", "output", "summary"].map((name) => join(temp, name));
    writeFileSync(eventPath, JSON.stringify(event));
    writeFileSync(summary, "");
    const context = new Map([
      ["github.token", token],
      ["github.run_id", `${++runs}`],
      ["github.run_attempt", "1"],
    ]);
    for (const [name, input] of Object.entries<{ default: string }>(ACTION.inputs))
      context.set(`inputs.${name}`, inputs[name] ?? input.default);
    const lookUp = (name: string) => {
      if (!context.has(name)) throw new Error(`action.yml uses ${name}, which has no value.`);
      return context.get(name) ?? "";
    };
    const filled = (values: object = {}) =>
      Object.fromEntries(
        Object.entries(values).map(([name, value]) => [
          name,
          String(value).replace(/\$\{\{ (\S+) \}\}/g, (_, each) => lookUp(each)),
        ]),
      );
    const ended = { code: 0, log: "", artifact: "" };
    for (const step of ACTION.runs.steps) {
      const [left, right] = step.if?.split(" == ") ?? [];
      if (ended.code !== 0 || (step.if && `'${lookUp(left)}'` !== right)) continue;
      const { path, key, "restore-keys": prefix } = filled(step.with);
      if (step.uses?.startsWith("actions/cache/save"))
        cpSync(path, join(store, `${cacheKeys.push(key)}`), { recursive: true });
      if (step.uses?.startsWith("actions/cache/restore")) {
        const saved = join(store, `${cacheKeys.findLastIndex((each) => each.startsWith(prefix)) + 1}`);
        if (existsSync(saved)) cpSync(saved, path, { recursive: true });
      }
      if (step.uses?.startsWith("actions/upload-artifact")) ended.artifact = path;
      if (step.uses) continue;
      writeFileSync(output, "");
      const child = spawn(
        "bash",
        ["--noprofile", "--norc", "-eo", "pipefail", "-c", `exec 2>&1\n${step.run}`],
        {
          cwd: workspace,
          env: {
            ...{ PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: top, GIT_CONFIG_NOSYSTEM: "1" },
            ...{
              GITHUB_ACTION_PATH: actionPath,
              RUNNER_TEMP: temp,
              GITHUB_API_URL: url,
              GITHUB_SERVER_URL: url,
            },
            ...{ GITHUB_EVENT_NAME: "pull_request", GITHUB_EVENT_PATH: eventPath, GITHUB_RUN_ID: `${runs}` },
            ...{ GITHUB_OUTPUT: output, GITHUB_STEP_SUMMARY: summary, GITHUB_REPOSITORY: "team/skills" },
            ...{ ...env, ...filled(step.env) },
          },
        },
      );
      const [log, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
      Object.assign(ended, { code, log: ended.log + log });
      for (const [, name, value] of readFileSync(output, "utf8").matchAll(/^(.+?)=(.*)$/gm))
        context.set(`steps.${step.id}.outputs.${name}`, value);
    }
    const kept = (name: string) => readFileSync(join(ended.artifact, name), "utf8");
    return { ...ended, kept, summary: readFileSync(summary, "utf8") };
  }
  return { comments, run };
}
