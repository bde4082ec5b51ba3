import { excerpt } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { printable } from "@whetstone/formats";

import type { CheckedSkill, CheckReport } from "../report-types";
import {
  caseFacts,
  describeAnswer,
  describeCalls,
  describeRouting,
  describeScore,
  describeSize,
  describeWorth,
  headlineOf,
  placeOf,
  type Trouble,
  tallyOf,
  troublesOf,
  WEAKENED,
} from "./words";

/** GitHub refuses a comment of more than 65,536 characters. What was removed gets the bytes that the other parts leave. */
const MOST_BYTES = { all: 60_000, failures: 20_000, skills: 14_000, worth: 4000, warnings: 4000 };
const TEXT_CHARS = 1000;
/** It is invisible, and keeps GitHub from seeing a mention, a reference, an address or an emoji. */
const JOINER = "\u2060";
const ICONS = { passed: "✅", failed: "❌", untested: "⚪", unchanged: "➖" };

/** Any text as one line that Markdown and GitHub show as it is. */
const plain = (text: string): string =>
  excerpt(printable(text).trim().toWellFormed(), TEXT_CHARS)
    .replace(/[\\`*[\]~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&")
    .replace(/[@#]|:(?=\S)|www(?=\.)|\bgh(?=-\d)/gi, `$&${JOINER}`)
    .replace(/[&<>|]/g, (mark) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[mark] ?? "&#124;")
    .replace(/^(?=[-+=]|\d+[.)](\s|$))/, JOINER);

/** A heading and as many items as fit, with a count of the rest. */
function section(heading: string[], items: readonly string[], mostBytes: number): string[] {
  if (items.length === 0) return [];
  let bytes = 0;
  const kept = items.filter((item) => {
    bytes += Buffer.byteLength(item) + 1;
    return bytes <= mostBytes;
  });
  const left = items.length - kept.length;
  const more = left > 0 ? ["", `The command's own output has ${left.toLocaleString("en-US")} more.`] : [];
  return ["", ...heading, ...kept, ...more];
}

function troubleLines({ skill, problems, suite }: Trouble): string[] {
  const owner = skill === null ? "" : `**${plain(skill)}**, `;
  const cases = (suite?.shown_cases ?? []).map((shown) =>
    [
      `  - Case **${plain(shown.id)}**: ${plain(shown.input)}`,
      ...(suite ? caseFacts(suite, shown) : []).map(([label, text]) => `    - ${label}: ${plain(text)}`),
    ].join("\n"),
  );
  return [
    ...problems.flatMap((problem) => [
      `- ${owner}${plain(placeOf(problem))}: ${plain(problem.message)}`,
      ...(problem.details ?? []).map((line) => `  - ${plain(line)}`),
    ]),
    ...cases,
  ];
}

function skillRows(skill: CheckedSkill): string[] {
  const { name, status, suites, why_untested: why } = skill;
  const rows = suites.map((suite) => [
    suite.path,
    describeSize(suite),
    describeScore(suite),
    describeAnswer(suite),
  ]);
  const routing = describeRouting(skill);
  if (routing) rows.push(["All queries", "", "", routing]);
  if (rows.length === 0) rows.push(["", "", "", why ?? ""]);
  return rows.map((cells, index) => {
    const lead = index === 0 ? [plain(name), `${ICONS[status]} ${status}`] : ["", ""];
    return `| ${[...lead, ...cells.map(plain)].join(" | ")} |`;
  });
}

/** A summary for a pull request's comment. */
export function markdownOf(report: CheckReport): string {
  const { skills, weakened, since, models, error } = report;
  const tally = tallyOf(report).map(({ status, count }) => `${count} ${status}`);
  const facts = [
    `${counted(skills.length, "skill")}${tally.length > 0 ? `: ${tally.join(", ")}` : ""}.`,
    since && `Against ${plain(since.ref)} (${since.commit.slice(0, 7)}).`,
    report.calls > 0 && `On ${plain(models.join(", "))}: ${plain(describeCalls(report))}.`,
  ];
  const head = [
    `## ${report.passed ? ICONS.passed : ICONS.failed} Whetstone: ${headlineOf(report)}`,
    ...(error === null ? [] : ["", plain(error)]),
  ];
  const listed = (["failed", "passed", "untested"] as const).flatMap((wanted) =>
    skills.filter(({ status }) => status === wanted),
  );
  const worth = skills.flatMap((skill) =>
    skill.suites.flatMap((suite) =>
      describeWorth(skill, suite).map(
        (line) => `- **${plain(skill.name)}**, ${plain(suite.path)}. ${plain(line)}`,
      ),
    ),
  );
  const table = [
    "### Skills",
    "",
    "| Skill | Status | Suite | Size | Score | Finding |",
    "| --- | --- | --- | --- | --- | --- |",
  ];
  const rest = [
    ...section(["### Failures", ""], troublesOf(report, "error").flatMap(troubleLines), MOST_BYTES.failures),
    ...section(table, listed.flatMap(skillRows), MOST_BYTES.skills),
    ...section(["### Against no skill", ""], worth, MOST_BYTES.worth),
    ...section(
      ["### Warnings", ""],
      troublesOf(report, "warning").flatMap(troubleLines),
      MOST_BYTES.warnings,
    ),
    "",
    facts.filter(Boolean).join(" "),
  ];
  const room = MOST_BYTES.all - Buffer.byteLength([...head, ...rest].join("\n"));
  const removed = section(
    [`### ⚠️ ${WEAKENED}`, ""],
    weakened.map(({ message }) => `- ${plain(message)}`),
    room,
  );
  return `${[...head, ...removed, ...rest].join("\n")}\n`;
}
