import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { delimiter, dirname, join, resolve } from "node:path";
import { machineVariables, type RelaySpec } from "@whetstone/models";

import { foldersOn, type ProgramAccess } from "../access";
import { commandVariables, NO_REPOSITORY, readsFor } from "../confinement";
import type { Job, Room } from "../room";
import { installSkill } from "../skill";

export type CodexSpec = ProgramAccess & RelaySpec;

export const PROFILE = "whetstone";

/** What would reach the network, run code outside the sandbox, or make calls of its own. */
const FEATURES_OFF = [
  ...[
    "apps",
    "plugins",
    "hooks",
    "memories",
    "goals",
    "tool_suggest",
    "skill_mcp_dependency_install",
    "shell_snapshot",
  ],
  ...[
    "browser_use",
    "computer_use",
    "image_generation",
    "unbounded_connection_retries",
    "enable_request_compression",
  ],
];

/** Longer than the relay ever waits for a provider. */
const PATIENCE_MS = 86_400_000;

export const skillsIn = ({ root }: Room): string => join(root, "home", ".agents", "skills");

/** The file in which `codex login` keeps a sign-in. Null when there is none. */
export function signInOf({ env: { CODEX_HOME, HOME } }: CodexSpec): string | null {
  const folder = CODEX_HOME || (HOME && join(/* turbopackIgnore: true */ HOME, ".codex"));
  const path = folder && resolve(/* turbopackIgnore: true */ folder, "auth.json");
  return path && existsSync(path) ? path : null;
}

/** Codex starts each command through its own binary, so its sandbox must hold that. npm keeps it in another package. */
function installationOf(program: string): string {
  const packages = /^.*?\/node_modules(?=\/)/.exec(program)?.[0];
  const above = dirname(dirname(program));
  return packages ?? (existsSync(join(above, "codex-resources")) ? above : program);
}

/** A JSON string is a TOML string too, but for these two characters' escapes. */
const toml = (text: string): string =>
  JSON.stringify(text.replace(/\p{Cs}/gu, "\uFFFD")).replaceAll("\x7f", "\\u007f");

function table(name: string, values: Record<string, string | number | boolean>): string {
  const lines = Object.entries(values).map(
    ([key, value]) => `${toml(key)} = ${typeof value === "string" ? toml(value) : value}`,
  );
  return [...(name ? [`[${name}]`] : []), ...lines, ""].join("\n");
}

const each = <Value>(keys: readonly string[], value: Value): Record<string, Value> =>
  Object.fromEntries(keys.map((key) => [key, value]));

async function configFor(
  program: string,
  spec: CodexSpec,
  { testCase }: Job,
  room: Room,
  relayUrl: string,
): Promise<string> {
  const { readable, denied } = await readsFor(spec, [
    installationOf(program),
    skillsIn(room),
    room.work,
    room.scratch,
  ]);
  // Codex would ask before it changes a repository, and here there is nobody to ask.
  const writable = [room.work, room.scratch, join(room.work, ".git")];
  const reads = [":minimal", ...readable.filter((path) => existsSync(path))];
  return [
    table("", {
      model_provider: PROFILE,
      default_permissions: PROFILE,
      approval_policy: "never",
      web_search: "disabled",
      allow_login_shell: false,
      check_for_update_on_startup: false,
      cli_auth_credentials_store: "file",
    }),
    ...["analytics", "agents", "skills.bundled"].map((name) => table(name, { enabled: false })),
    table("features", each(FEATURES_OFF, false)),
    // The workspace's own settings, hooks and rules are then not read.
    table(`projects.${toml(room.work)}`, { trust_level: "untrusted" }),
    table(`permissions.${PROFILE}.filesystem`, {
      ...each(reads, "read"),
      ...each(writable, "write"),
      ...each(denied, "deny"),
    }),
    table("shell_environment_policy", { inherit: "none" }),
    table("shell_environment_policy.set", { ...commandVariables(spec, room), ...testCase.env }),
    table(`model_providers.${PROFILE}`, {
      name: "Whetstone",
      base_url: relayUrl,
      requires_openai_auth: spec.apiKey === null,
      request_max_retries: 0,
      stream_max_retries: 0,
      stream_idle_timeout_ms: PATIENCE_MS,
    }),
  ].join("\n");
}

/** Installs the skill and starts the program, with a home of its own. It never gets the key, which the relay adds. */
export async function launch(
  program: string,
  spec: CodexSpec,
  job: Job,
  room: Room,
  relayUrl: string,
): Promise<ChildProcessWithoutNullStreams> {
  const own = join(room.root, "codex");
  await Promise.all([mkdir(own), mkdir(skillsIn(room), { recursive: true })]);
  // While this folder is mounted in the sandbox, no command can put a link in its place.
  await mkdir(join(room.work, ".git"), { recursive: true });
  await installSkill(job, skillsIn(room));
  await writeFile(join(own, "config.toml"), await configFor(program, spec, job, room, relayUrl));
  const signIn = spec.apiKey === null && signInOf(spec);
  // A link and not a copy, because Codex writes a refreshed token there and the old one stops working.
  if (signIn) await symlink(signIn, join(own, "auth.json"));
  return room.start(program, ["app-server", "--strict-config"], {
    ...{ NO_PROXY: "127.0.0.1", no_proxy: "127.0.0.1" },
    ...{ ...machineVariables(spec.env), ...NO_REPOSITORY, XDG_CONFIG_HOME: undefined },
    ...{ HOME: join(room.root, "home"), CODEX_HOME: own },
    PATH: foldersOn(spec.env.PATH).join(delimiter),
  });
}
