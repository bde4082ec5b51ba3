import { excerpt, storable } from "@whetstone/core";

import { findActor, whyUnauthorized } from "../access/actor";
import { orRefuse, refuse } from "../requests/refusal";
import type { Runtime } from "../runtime";
import { etagOf, findNamedVersion, listLiveSkills, versionAsJson, versionAsZip } from "./skills";

const LIST_ROUTE = { method: "GET", path: "/api/v1/skills" } as const;

const VERSION_ROUTES = [
  { method: "GET", path: "/api/v1/skills/:name", render: versionAsJson },
  { method: "GET", path: "/api/v1/skills/:name/zip", render: versionAsZip },
] as const;

/** Every route under /api/v1. Each only reads, so any role may ask. */
export const API_ROUTES = [LIST_ROUTE, ...VERSION_ROUTES];

function decode(part: string): string {
  try {
    return storable(decodeURIComponent(part));
  } catch {
    // Not valid percent-encoding, so treat the "%" as a literal character.
    return part;
  }
}

/** A proxy that compresses a response marks its tag as weak, and the client sends that back. */
function hasTag({ headers }: Request, etag: string): boolean {
  const tags = (headers.get("if-none-match") ?? "").split(",").map((tag) => tag.trim().replace(/^W\//, ""));
  return tags.includes(etag) || tags.includes("*");
}

async function tagged(
  request: Request,
  etag: string,
  render: () => Response | Promise<Response>,
): Promise<Response> {
  const response = hasTag(request, etag) ? new Response(null, { status: 304 }) : await render();
  response.headers.set("etag", etag);
  response.headers.set("cache-control", "private, no-cache");
  return response;
}

async function answer(runtime: Runtime, request: Request): Promise<Response> {
  const actor = await findActor(runtime, request);
  if (!actor) return refuse(401, whyUnauthorized(request), { "www-authenticate": "Bearer" });

  const { pathname, searchParams } = new URL(request.url);
  const { db } = runtime.app;
  if (pathname === LIST_ROUTE.path) {
    const { etag, body } = await listLiveSkills(db, actor.workspaceId);
    return tagged(request, etag, () => Response.json(body));
  }
  const part = pathname.split("/")[4] ?? "";
  const route = VERSION_ROUTES.find(({ path }) => path.replace(":name", () => part) === pathname);
  if (!route)
    return refuse(404, `There is no such route. Use ${API_ROUTES.map(({ path }) => path).join(" or ")}.`);
  const asked = searchParams.get("version");
  if (asked !== null && !/^[1-9]\d{0,8}$/.test(asked)) {
    return refuse(400, "The version must be its number, such as 3. Leave it out for the live one.");
  }

  const name = decode(part);
  const version = await findNamedVersion(
    db,
    actor.workspaceId,
    name,
    asked === null ? undefined : Number(asked),
  );
  if (!version) {
    const what = asked === null ? "skill" : `version ${asked} of a skill`;
    return refuse(404, `This workspace has no ${what} named "${excerpt(name, 200)}". Check it under Skills.`);
  }

  return tagged(request, etagOf(version), () => route.render(db, version));
}

export function handleApi(runtime: Runtime, request: Request): Promise<Response> {
  return orRefuse(runtime, "A request to /api/v1 failed.", answer(runtime, request));
}
