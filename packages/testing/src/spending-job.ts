// A scripted agent and a scripted optimizer for examples/card-spending. Neither reads a file or a case by itself: each
// knows only what its request holds.

import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";

import type { ChatCall, ChatHandler, ChatRequest, ChatResponse } from "./model-server";

export const SPENDING_EXAMPLE = fileURLToPath(new URL("../../../examples/card-spending", import.meta.url));

export type SpendingWorld = {
  seed: number;
  /** The share of episodes in which the agent copies the total wrongly. */
  slips: number;
  /** The chance that the optimizer adds a wrong guess to a reply. */
  guesses: number;
};

/** A number from 0 to below 1, which is the same for the same parts. */
const chance = (...parts: unknown[]): number =>
  createHash("sha256").update(JSON.stringify(parts)).digest().readUInt32BE() / 2 ** 32;

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const tableRows = (text: string): string[][] =>
  Array.from(text.matchAll(/\|(.*)\|$/gm), ([, row = ""]) =>
    row.split("|").map((cell) => cell.trim().replaceAll("`", "")),
  );

/** Reads the references that the skill names, runs its script with what their tables say, and writes down the total. */
function agent({ seed, slips }: SpendingWorld, { system, user, turn, results }: ChatRequest): ChatResponse {
  const folder = /\.skills\/[^/\s]+\//.exec(system)?.[0];
  const attached = /^- (\S+\.csv)$/m.exec(user)?.[1];
  const script = /scripts\/\S+/.exec(system)?.[0];
  if (!folder || !attached || !script) return "I cannot tell how to work this out.";
  const bash = (command: string): ChatCall => ({ name: "Bash", input: { command } });
  if (turn === 0) {
    const references = [...new Set(system.match(/references\/[\w-]+\.md/g))];
    const reads = references.map((path) => ({ name: "Read", input: { file_path: folder + path } }));
    return { calls: [bash(`head -n 1 ${attached}`), ...reads] };
  }
  if (turn === 1) {
    const [header = "", ...read] = results;
    const rows = read.flatMap(tableRows);
    const columns = rows.find(([, start]) => start && header.startsWith(start))?.[2];
    const statuses = rows.flatMap(([status, , counts]) => (counts === "yes" ? status : []));
    const month = String(MONTHS.findIndex((name) => user.includes(`${name} 20`)) + 1).padStart(2, "0");
    const year = /\b20\d\d\b/.exec(user)?.[0];
    return {
      calls: [bash(`sh ${folder}${script} ${attached} ${year}-${month} ${columns} ${statuses.join()}`)],
    };
  }
  const total = /^total (\S+)$/m.exec(results.join("\n"))?.[1];
  if (total === undefined) return "The script gave no total.";
  // Any change to what the agent has read draws its luck anew, so a useless edit can seem to help.
  const written = chance(seed, system, user, results.slice(0, 3)) < slips ? `1${total}` : total;
  if (turn === 2)
    return { calls: [{ name: "Write", input: { file_path: "total.txt", content: `${written}\n` } }] };
  return `The card spent ${written} euros in that month.`;
}

type Shown = { id: string; sums: Map<string, number>; expected: number };

function failuresIn(prompt: string): Shown[] {
  return Array.from(prompt.matchAll(/<case id="([^"]+)">(.*?)<\/case>/gs), ([, id = "", block = ""]) => {
    const part = (name: string): string => new RegExp(`<${name}>(.*?)</${name}>`, "s").exec(block)?.[1] ?? "";
    const printed = part("transcript")
      .replaceAll("\\n", "\n")
      .matchAll(/([a-z]+) (-?\d+\.\d\d)["\n]/g);
    const sums = new Map(Array.from(printed, ([, name = "", sum]) => [name, Number(sum)]));
    return { id, sums, expected: Number(/expected\D*?(-?\d+(\.\d+)?)/i.exec(part("feedback"))?.[1]) };
  });
}

/**
 * Looks for the sum in the script's output that most often equals the error in the total, and then for a table row, in any file that
 * it is shown, which says that this sum counts. It also guesses, and with no explanation it only adds advice.
 */
function optimizer({ seed, guesses }: SpendingWorld, { user: prompt }: ChatRequest): ChatResponse {
  const failures = failuresIn(prompt);
  const rows = Array.from(prompt.matchAll(/<file path="([^"]+)">(.*?)<\/file>/gs)).flatMap(
    ([, file, text = ""]) =>
      Array.from(text.matchAll(/^\| (\w+) .*\| yes +\|$/gm), ([row, status = ""]) => ({ file, row, status })),
  );
  const explainedBy = (status: string): Shown[] =>
    failures.filter(
      ({ sums, expected }) =>
        Math.abs((sums.get("total") ?? 0) - (sums.get(status) ?? Number.NaN) - expected) < 0.005,
    );
  const stopCounting = ({ file, row, status }: (typeof rows)[number], cited: Shown[]) => ({
    ...{ op: "replace", target: "skill", file, find: row, text: row.replace(/yes( +\|)$/, "no $1") },
    reason: `The totals are too high by the ${status} rows.`,
    cases: cited.map(({ id }) => id),
  });
  const found = rows
    .filter(({ status }) => explainedBy(status).length > 1)
    .sort((a, b) => explainedBy(b.status).length - explainedBy(a.status).length)
    .slice(0, 1);
  const others = rows.filter((row) => !found.includes(row));
  const guess = chance(seed, prompt) < guesses && others[Math.floor(chance(prompt, seed) * others.length)];
  const advice = {
    ...{ op: "add", target: "skill", file: rows[0]?.file ?? "", find: "", reason: "The agent is careless." },
    text: `Check the total ${2 + Math.floor(chance("advice", seed, prompt) * 98)} times.`,
    cases: failures.map(({ id }) => id),
  };
  const edits = [
    ...(guess ? [stopCounting(guess, failures)] : []),
    ...(found.length > 0 ? found.map((row) => stopCounting(row, explainedBy(row.status))) : [advice]),
  ];
  return JSON.stringify({ edits, rationale: "Count only what was spent." });
}

/** Plays the model named `optimizer`, and the agent under any other name. */
export function spendingJob(world: SpendingWorld): ChatHandler {
  return (request) => (request.model === "optimizer" ? optimizer : agent)(world, request);
}
