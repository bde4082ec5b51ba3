import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import type { Message } from "@whetstone/core";
import { claudeCode, proxySecrets } from "@whetstone/models";

import { foldersOn, type ProgramAccess, type Variables } from "../access";
import { commandVariables, NO_REPOSITORY, type Reads, readsFor } from "../confinement";
import { shellQuoted } from "../copy";
import type { Job, Room } from "../room";
import { installSkill, instructionsFor } from "../skill";
import { servedMocks } from "./mocks";

export type ClaudeCodeSpec = ProgramAccess & {
  modelId: string;
  apiKey: string | null;
  disablePlugins?: string[];
};

const TOOLS = ["Read", "Write", "Edit", "Glob", "Grep", "Bash", "Skill"];

/** The skill is installed as a plugin, the one way that loads it while no settings are read from any folder. */
const pluginIn = ({ root }: Room): string => join(root, "plugin");
export const skillsIn = (room: Room): string => join(pluginIn(room), "skills");

const SECRET = /KEY|TOKEN|SECRET|HEADERS|PASSWORD/;
const OWN_CREDENTIAL = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];
/** The sandbox sets its own values for these. */
const KEPT_FOR_COMMANDS = /^(PATH|HOME|USER|LOGNAME|LANG|LC_ALL|TZ)$|_proxy$/i;

const variablesOf = ({ env, apiKey }: ClaudeCodeSpec): Variables =>
  claudeCode.allowedVariables(env, apiKey ?? "");

export const secretsOf = (spec: ClaudeCodeSpec): string[] => [
  ...Object.entries(variablesOf(spec)).flatMap(([name, value = ""]) => (SECRET.test(name) ? [value] : [])),
  ...proxySecrets(spec.env),
];

/** One invalid setting silently drops them all, so run the tests with the real program after any change. */
function settingsFor(spec: ClaudeCodeSpec, job: Job, room: Room, { readable, denied }: Reads): unknown {
  const withheld = Object.keys({ ...variablesOf(spec), ...NO_REPOSITORY }).filter(
    (name) => !KEPT_FOR_COMMANDS.test(name),
  );
  return {
    ...claudeCode.isolatedSettings([job.skill], spec.disablePlugins ?? []),
    permissions: {
      allow: [
        "Bash",
        "Skill",
        `Edit(/${room.work}/**)`,
        ...servedMocks(job.testCase).map(({ fullName }) => fullName),
      ],
      deny: [`Edit(/${pluginIn(room)}/**)`],
    },
    sandbox: {
      enabled: true,
      failIfUnavailable: true,
      allowUnsandboxedCommands: false,
      filesystem: {
        denyRead: ["/", ...denied],
        allowRead: readable,
        allowWrite: [room.scratch],
        denyWrite: [pluginIn(room)],
      },
      network: { allowedDomains: [], strictAllowlist: true },
      credentials: { envVars: withheld.map((name) => ({ name, mode: "deny" })) },
    },
  };
}

/**
 * Runs before each command, in the sandbox. A case's variables are set here, because in the program's own environment
 * they could make it run code or send its key elsewhere. The first line holds even if a setting turns the sandbox off.
 */
function preamble(variables: Record<string, string>): string {
  const named = Object.entries(variables).filter(([name]) => /^[a-z_]\w*$/i.test(name));
  return [
    '[ -n "$SANDBOX_RUNTIME" ] || { echo "whetstone-sandbox: A command was about to run outside it." >&2; exit 1; }',
    ...named.map(([name, value]) => `export ${name}=${shellQuoted(value)}`),
  ].join("\n");
}

/** Installs the skill and starts the program. No text of a case or a skill is ever an argument. */
export async function launch(
  program: string,
  spec: ClaudeCodeSpec,
  job: Job,
  room: Room,
): Promise<ChildProcessWithoutNullStreams> {
  const { testCase, agent, timeoutMs } = job;
  const [home, plugin] = [join(room.root, "home"), pluginIn(room)];
  await Promise.all([mkdir(home), mkdir(skillsIn(room), { recursive: true })]);
  await installSkill(job, skillsIn(room));
  const written = async (name: string, text: string): Promise<string> => {
    await writeFile(join(room.root, name), text);
    return join(room.root, name);
  };
  const reads = await readsFor(spec, [program, room.work, room.scratch, plugin]);
  const earlier = (testCase.context ?? []).flatMap(({ role, content }): Message[] =>
    role === "system" ? [] : [{ role, content }],
  );
  const instructions = instructionsFor(job, skillsIn(room));
  const args = [
    ...[
      "-p",
      "--input-format",
      "stream-json",
      "--output-format",
      "stream-json",
      "--verbose",
      "--include-partial-messages",
    ],
    ...["--model", spec.modelId, "--strict-mcp-config", "--no-session-persistence"],
    // It reads no settings of the user's or the workspace's, and keeps the file tools to the workspace and the plugin.
    ...["--restricted", "--permission-mode", "dontAsk", "--plugin-dir", plugin, "--add-dir", plugin],
    ...["--tools", TOOLS.filter((name) => testCase.tools?.includes(name) ?? true).join(",")],
    ...["--settings", await written("settings.json", JSON.stringify(settingsFor(spec, job, room, reads)))],
    ...(instructions ? ["--append-system-prompt-file", await written("instructions.txt", instructions)] : []),
    ...(earlier.length > 0
      ? ["--resume", await written("conversation.jsonl", claudeCode.savedSession(earlier))]
      : []),
  ];
  const given = variablesOf(spec);
  return room.start(program, args, {
    ...given,
    // Only a sign-in needs the user's own home folder.
    ...(OWN_CREDENTIAL.some((name) => given[name]) && {
      HOME: home,
      CLAUDE_CONFIG_DIR: home,
      XDG_CONFIG_HOME: undefined,
    }),
    ...NO_REPOSITORY,
    PATH: foldersOn(given.PATH).join(delimiter),
    CLAUDE_CODE_TMPDIR: room.scratch,
    CLAUDE_CODE_SHELL: "/bin/bash",
    CLAUDE_ENV_FILE: await written(
      "preamble.sh",
      preamble({ ...commandVariables(spec, room), ...testCase.env }),
    ),
    CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1",
    CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: "1",
    // Each of these three would make model calls that cannot be counted.
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
    CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: "1",
    CLAUDE_CODE_DISABLE_TERMINAL_TITLE: "1",
    ENABLE_TOOL_SEARCH: "false",
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: agent.maxOutputTokens?.toString(),
    API_TIMEOUT_MS: String(Math.ceil(timeoutMs)),
  });
}
