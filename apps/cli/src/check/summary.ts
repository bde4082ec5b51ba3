import { styleText } from "node:util";

import { GRID_KEY, printable } from "@whetstone/formats";
import type { CheckedSkill, CheckReport } from "@whetstone/library";
import {
  caseFacts,
  describeCalls,
  describeRouting,
  describeSuite,
  describeWorth,
  headlineOf,
  placeOf,
  type Trouble,
  tallyOf,
  troublesOf,
  WEAKENED,
} from "@whetstone/library/check-words";

type Style = Parameters<typeof styleText>[0];
/** Makes any text safe for a terminal, and colours it. */
type Paint = (text: string, style?: Style) => string;

const STATUSES: Record<CheckedSkill["status"], { mark: string; style: Style }> = {
  passed: { mark: "✓", style: "green" },
  failed: { mark: "✗", style: "red" },
  untested: { mark: "○", style: "yellow" },
  unchanged: { mark: "-", style: "dim" },
};
const NAME_CHARS = 40;

function skillLines(skill: CheckedSkill, width: number, paint: Paint): string[] {
  const { name, status, suites, why_untested: why } = skill;
  const { mark, style } = STATUSES[status];
  const tasks = suites.filter((suite) => suite.kind === "task" || suite.score === null);
  const sizes = tasks.map(
    (suite) => describeSuite(suite) + (status === "passed" && suite.score === null ? ", not run" : ""),
  );
  // Why nothing at all was measured is said once, at the end.
  const reason = why !== null && sizes.length === 0 ? why : "";
  const facts = [...sizes, describeRouting(skill), reason].filter(Boolean).join(" · ");
  return [
    ` ${paint(mark, style)} ${paint(name.padEnd(width))}  ${paint(status.padEnd(8), style)}  ${paint(facts, "dim")}`.trimEnd(),
    ...suites.flatMap((suite) => describeWorth(skill, suite)).map((line) => `     ${paint(line)}`),
  ];
}

const commandLines = (command: string | null | undefined, paint: Paint): string[] =>
  command ? ["", "   To see every try of today's version, run:", `   ${paint(command, "cyan")}`] : [];

function caseLines({ suite }: Trouble, paint: Paint): string[] {
  if (!suite) return [];
  const cases = suite.shown_cases.flatMap((shown) => [
    "",
    `   ${paint(`Case ${shown.id}`, "bold")}${suite.broken.includes(shown.id) ? paint(" broke", "red") : ""}: ${paint(shown.input)}`,
    ...caseFacts(suite, shown).map(
      ([label, text]) => `     ${paint(label.padEnd(8), "dim")}  ${paint(text)}`,
    ),
  ]);
  return [...cases, ...commandLines(suite.command, paint)];
}

function failureLines(trouble: Trouble, paint: Paint): string[] {
  const { skill, problems } = trouble;
  const title = [skill ?? [], problems.slice(0, 1).map((each) => placeOf({ ...each, line: undefined }))]
    .flat()
    .join(" › ");
  return [
    "",
    ` ${paint("FAIL", ["red", "bold"])} ${paint(title, "bold")}`,
    ...problems.flatMap(({ line, message, details = [], command }) => [
      `   ${paint(line ? `Line ${line}: ${message}` : message)}`,
      ...details.map((detail) => `     ${paint(detail)}`),
      ...commandLines(command, paint),
    ]),
    ...caseLines(trouble, paint),
  ];
}

function warningLines(trouble: Trouble, paint: Paint): string[] {
  const cases = caseLines(trouble, paint);
  return [
    ...trouble.problems.map(
      (each) => ` ${paint("warning", "yellow")} ${paint(`${placeOf(each)}: ${each.message}`)}`,
    ),
    ...(cases.length > 0 ? [...cases, ""] : []),
  ];
}

/** The end of a check as a terminal shows it: what was taken away, each skill, each failure, and the totals. */
export function summaryLines(report: CheckReport, hasColours: boolean): string[] {
  const paint: Paint = (text, style) =>
    hasColours && style ? styleText(style, printable(text), { validateStream: false }) : printable(text);
  const { weakened, skills, error, passed } = report;
  const listed = skills.filter(({ status }) => status !== "unchanged");
  const width = Math.min(NAME_CHARS, Math.max(0, ...listed.map(({ name }) => name.length)));
  const showsCases = skills.some(({ suites }) => suites.some(({ shown_cases: shown }) => shown.length > 0));
  const tally = tallyOf(report).map(({ status, count }) =>
    paint(`${count} ${status}`, STATUSES[status].style),
  );
  const blocks = [
    weakened.length > 0
      ? [
          ` ${paint(`${WEAKENED}:`, ["yellow", "bold"])}`,
          ...weakened.map(({ message }) => `   ${paint(message)}`),
        ]
      : [],
    listed.flatMap((skill) => skillLines(skill, width, paint)),
    troublesOf(report, "warning").flatMap((trouble) => warningLines(trouble, paint)),
    troublesOf(report, "error")
      .flatMap((trouble) => failureLines(trouble, paint))
      .slice(1),
    showsCases ? [` ${paint(GRID_KEY, "dim")}`] : [],
    [
      ` ${paint("Skills", "dim")}  ${[...tally, `${skills.length} in all`].join(" | ")}`,
      ` ${paint("  Used", "dim")}  ${describeCalls(report)}`,
    ],
    [
      ` ${paint(headlineOf(report), [passed ? "green" : "red", "bold"])}`,
      ...(error === null ? [] : [`error: ${paint(error)}`]),
    ],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}
