import { InputError } from "@whetstone/core";
import {
  findClash,
  PACKAGE_LIMITS,
  type PackageFile,
  pathFault,
  quotePath,
  RECORD_FILE,
  SKILL_FILE,
  sha256,
  unsafeOnWindows,
} from "@whetstone/formats/package";
import { ServerError } from "@whetstone/library";
import type { Server } from "@whetstone/library/remote";

type PulledFile = PackageFile & { hash: string };
export type LiveVersion = {
  version: number;
  contentHash: string;
  files: PulledFile[];
  /** The files that an admin has purged from it. */
  purged: string[];
};

/** Room for the largest package in base64, and for its texts besides. */
const MOST_BYTES = 2 * PACKAGE_LIMITS.maxBytes;

type Fields = Record<string, unknown>;

/** Null for a body that is cut short, is too long, or is not JSON. */
async function jsonOf({ body }: Response): Promise<Fields | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of body ?? []) {
      size += chunk.length;
      if (size > MOST_BYTES) return null;
      chunks.push(chunk);
    }
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return null;
  }
}

function unfit(what: string): ServerError {
  return new ServerError(`The server sent ${what}, so nothing was written. Check --server.`);
}

function toFile(sent: Fields | null): PulledFile {
  const { path, base64, sha256: hash, executable } = sent ?? {};
  if (typeof path !== "string" || typeof base64 !== "string")
    throw unfit("a file with no path or no content");
  const fault = pathFault(path);
  if (fault) throw unfit(`the path ${quotePath(path)}, which ${fault}`);
  if (process.platform === "win32" && unsafeOnWindows(path)) {
    throw new InputError(
      `Windows cannot save ${quotePath(path)}. Have it renamed in a new version of the skill.`,
    );
  }
  const bytes = Buffer.from(base64, "base64");
  if (hash !== sha256(bytes)) throw unfit(`bytes for ${quotePath(path)} that do not match their hash`);
  return { path: path.normalize("NFC"), bytes, hash, executable: executable === true };
}

/** Fetches a skill's live version, and checks that each of its paths is safe to write inside one folder. */
export async function fetchLiveVersion(server: Server, name: string): Promise<LiveVersion> {
  const response = await server.fetch(`${server.address}/api/v1/skills/${encodeURIComponent(name)}`);
  const { error, version, content_hash: contentHash, files: sent, purged } = (await jsonOf(response)) ?? {};
  if (
    !response.ok ||
    typeof version !== "number" ||
    typeof contentHash !== "string" ||
    !Array.isArray(sent)
  ) {
    throw server.refusal(response.status, error);
  }
  // One extra file is allowed, because guidance can be added to a version that already has the most files.
  if (sent.length > PACKAGE_LIMITS.maxFiles + 1) throw unfit("more files than a skill can have");
  const files = sent.map(toFile);
  const paths = files.map(({ path }) => path);
  const clash = findClash([RECORD_FILE, ...paths]);
  if (clash) throw unfit(`${quotePath(clash[1])}, which would take the place of ${quotePath(clash[0])}`);
  if (!paths.includes(SKILL_FILE)) throw unfit(`no ${SKILL_FILE}`);
  return { version, contentHash, files, purged: Array.isArray(purged) ? purged.map(String) : [] };
}

/** The names of the skills that have a live version. */
export async function fetchLiveNames(server: Server): Promise<string[]> {
  const response = await server.fetch(`${server.address}/api/v1/skills`);
  const { error, skills } = (await jsonOf(response)) ?? {};
  if (!response.ok || !Array.isArray(skills)) throw server.refusal(response.status, error);
  return skills.map((skill: Fields | null) => {
    if (typeof skill?.name !== "string") throw unfit("a skill with no name");
    return skill.name;
  });
}
