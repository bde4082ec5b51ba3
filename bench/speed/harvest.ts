import { appendFileSync, mkdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";

import { claudeLog as claude, codexLog as codex, logOf } from "@whetstone/testing";

import { folderWith, whetstone } from "./command";
import { report, seconds } from "./report";

const MB = 2 ** 20;
const TARGET_MS = 60_000;
const TARGET_MB = 200;
const SESSIONS = 200;
const SESSION_BYTES = 3.6 * MB;
const HUGE_LINES_MB = [250, 50, 10];

const OUTPUT = 'const total = orders.reduce((sum, { price }) => sum + price, 0); // "€"\n';

/** One request with its tools' output and its answer. One in ten is corrected. */
function exchange(session: number, turn: number): string {
  const request = `Add up the orders of shop ${session} for week ${turn}`;
  const outputs = [2, 10, 40, 150].map((lines) => OUTPUT.repeat(lines));
  const { user, answer } = session % 2 ? codex : claude;
  const work =
    session % 2
      ? [codex.runs("cat skills/orders/SKILL.md"), ...outputs.map((output) => codex.runs("cat a.ts", output))]
      : [claude.loads("orders"), ...outputs.map(claude.toolResult)];
  return logOf(
    user(request),
    ...work,
    answer("It is 10."),
    turn % 10 ? [] : [user("No, leave out the refunds")],
  );
}

/** Writes the logs, and gives their size and the number of requests in them. Each session ends in a broken line. */
function writeLogs(folder: string): { bytes: number; requests: number } {
  mkdirSync(folder);
  const written = { bytes: 0, requests: 0 };
  for (let session = 0; session < SESSIONS; session += 1) {
    const file = path.join(folder, `${session}.jsonl`);
    const hugeMb = HUGE_LINES_MB[session / 2] ?? 0;
    if (hugeMb > 0) {
      const [start, end] = logOf(claude.toolResult("HUGE")).split("HUGE");
      appendFileSync(file, start ?? "");
      for (let at = 0; at < hugeMb; at += 1) appendFileSync(file, "output\\n".repeat(MB / 8));
      appendFileSync(file, end ?? "");
    }
    let text = "";
    for (let turn = 0; text.length < SESSION_BYTES; turn += 1, written.requests += 1)
      text += exchange(session, turn);
    appendFileSync(file, `${text}{"type":"us`);
    written.bytes += statSync(file).size;
  }
  return written;
}

export async function benchHarvest(): Promise<void> {
  const folder = folderWith({
    "SKILL.md": "---\nname: orders\ndescription: Adds up orders.\n---\nSum them.\n",
  });
  const logs = path.join(folder, "logs");
  const { bytes, requests } = writeLogs(logs);
  const { wallMs, cpuMs, peakMb, stdout } = await whetstone(
    "harvest logs --skill-path SKILL.md --count 200",
    folder,
  );
  rmSync(logs, { recursive: true });
  const found: { loaded: number; unreadable_lines: number; lines: number } = JSON.parse(stdout);
  if (found.loaded !== requests || found.unreadable_lines !== SESSIONS)
    throw new Error(`The harvest did not find ${requests} requests and ${SESSIONS} broken lines.`);
  report(
    `harvest on ${(bytes / MB).toFixed(0)} MB: ${found.lines} lines, ${requests} requests`,
    `${seconds(wallMs)}, ${seconds(cpuMs)} of CPU, ${peakMb.toFixed(0)} MB`,
    wallMs < TARGET_MS && peakMb < TARGET_MB,
  );
}
