// A process for a test to kill. It opens a workspace in the sandbox that its argument names, and keeps it busy.

import type { SandboxName } from "@whetstone/core";

import { openSandbox } from "../index";

const sandbox = await openSandbox({ name: process.argv[2] as SandboxName });
const workspace = await sandbox.open({
  files: [],
  skills: [{ path: "skill/a.md", bytes: Buffer.from("a") }],
});
const options = { timeoutMs: 100_000, signal: new AbortController().signal };
await workspace.run("echo work > file; setsid sleep 100 >/dev/null 2>&1 &", options);
const busy = workspace.run("while :; do :; done", options);
setTimeout(() => console.log("busy"), 100);
await busy;
