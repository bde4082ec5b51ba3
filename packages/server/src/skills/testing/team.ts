import { writeZip } from "@whetstone/formats/package";

import { handleApi } from "../../api/http";
import { createAuth } from "../../auth/auth";
import { folderTeam } from "../../reviews/testing/team";
import type { Runtime } from "../../runtime";
import type { TestApp } from "../../testing/harness";
import { form } from "../../uploads/testing/form";

export type Files = Record<string, string | Uint8Array>;

export const zipOf = (files: Files) =>
  new File(
    [writeZip(Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content) })))],
    "skill.zip",
  );

/** A team whose skill "desk" can be pushed and pulled. */
export async function pushingTeam(test: TestApp, first: Files) {
  const team = await folderTeam(test, first);
  const runtime = { app: test.app, auth: createAuth(test.app, test.app.db) } as Runtime;
  const { key } = await team.author.apiKeys.create({ name: "Agents", role: "viewer" });

  const push = (files: Files, fields: Record<string, string> = {}, as = team.author) =>
    as.skills.push(form({ name: "desk", file: zipOf(files), ...fields }));

  async function pushForReview(files: Files, fields: Record<string, string> = {}, as = team.author) {
    const { skillVersionId } = await push(files, fields, as);
    return as.remote.review({ skillVersionId, note: fields.note });
  }

  const get = (query = "", headers = {}) =>
    handleApi(
      runtime,
      new Request(`http://127.0.0.1/api/v1/skills/desk${query}`, {
        headers: { authorization: `Bearer ${key}`, ...headers },
      }),
    );

  /** The API's answer, with each file's bytes by its path. */
  async function pull(version?: number) {
    const body = await (await get(version ? `?version=${version}` : "")).json();
    const bytes: Record<string, Buffer> = {};
    for (const { path, base64 } of body.files) bytes[path] = Buffer.from(base64, "base64");
    return { ...body, bytes, paths: Object.keys(bytes) };
  }

  return { ...team, push, pushForReview, get, pull };
}
