import type { Case, CaseFile, Check } from "@whetstone/core";

import { refusalByName } from "../around/tree";
import { readsAsProse } from "./roles";

/** Where an export keeps a file's bytes. It keeps the file's name too, unless a file of that name could not be attached. */
export function exportedPath({ path, hash }: CaseFile): string {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const isPlain = /^\w[\w.-]{0,80}\w$/.test(name) && refusalByName(`x-${name}`) === null;
  return `files/${hash.slice(0, 16)}${isPlain ? `-${name}` : ""}`;
}

const writtenFile = (file: CaseFile): object => ({
  path: file.path,
  from: exportedPath(file),
  executable: file.executable,
});

export const writtenCheck = (check: Check): object =>
  check.grader === "command" ? { ...check, files: check.files?.map(writtenFile) } : check;

/** The cells for what a case gives to an agent. */
export function writtenWork(testCase: Case): Record<string, string | number | object | undefined> {
  const { files, setup, replies, tools, mocks, env, maxTurns, timeLimitMs } = testCase;
  return {
    files: files?.map(writtenFile),
    // As a list, no command can be taken for a story or for JSON.
    setup: setup !== undefined && (readsAsProse(setup) || /^\s*[[{]/.test(setup)) ? [setup] : setup,
    replies,
    allowed_tools: tools,
    mocks: mocks?.map(({ inputSchema, ...mock }) => ({ ...mock, input_schema: inputSchema })),
    env,
    max_turns: maxTurns,
    max_seconds: timeLimitMs === undefined ? undefined : timeLimitMs / 1000,
  };
}
