import { printable } from "@whetstone/formats";

import type { CheckedSkill, CheckedSuite, CheckProblem, CheckReport } from "../report-types";
import { caseFacts, describeSuite, describeWorth, headlineOf, isError, placeOf, WEAKENED } from "./words";

type Test = {
  name: string;
  result?: { tag: "failure" | "error" | "skipped"; message: string } | undefined;
  lines: string[];
};
type Group = { name: string; tests: Test[] };

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** One line of any text. XML has no way to write a control character, half a surrogate pair or these two. */
const escaped = (text: string): string =>
  printable(text.toWellFormed())
    .replace(/[\uFFFE\uFFFF]/g, "\uFFFD")
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? "");

function testOf(
  name: string,
  problems: readonly CheckProblem[],
  lines: string[] = [],
  whySkipped?: string,
): Test {
  const error = problems.find(isError);
  const skipped = whySkipped === undefined ? undefined : { tag: "skipped" as const, message: whySkipped };
  return {
    name,
    result: error ? { tag: "failure", message: error.message } : skipped,
    lines: [
      ...problems.flatMap((each) => [
        `${each.level}: ${placeOf(each)}: ${each.message}`,
        ...(each.details ?? []),
      ]),
      ...lines,
    ],
  };
}

function suiteTest(skill: CheckedSkill, suite: CheckedSuite): Test {
  const cases = suite.shown_cases.flatMap((shown) => [
    `Case ${shown.id}: ${shown.input}`,
    ...caseFacts(suite, shown).map(([label, text]) => `  ${label}: ${text}`),
  ]);
  const why =
    skill.status === "unchanged" ? "It has not changed." : (skill.why_untested ?? "It was not measured.");
  return testOf(
    suite.path,
    skill.problems.filter(({ path }) => path === suite.path),
    [describeSuite(suite), ...describeWorth(skill, suite), ...cases],
    suite.score === null ? why : undefined,
  );
}

function skillGroup(skill: CheckedSkill): Group {
  const { name, problems, suites } = skill;
  const own = problems.filter(({ path }) => !suites.some((suite) => suite.path === path));
  const measuring =
    suites.length > 0
      ? suites.map((suite) => suiteTest(skill, suite))
      : [testOf("suites", [], [], "It has no suite.")];
  return { name, tests: [testOf("SKILL.md", own), ...measuring] };
}

function countsOf(tests: readonly Test[]): string {
  const count = (tag: string): number => tests.filter(({ result }) => result?.tag === tag).length;
  return `tests="${tests.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

function testXml(group: string, { name, result, lines }: Test): string {
  const text = lines.map(escaped).join("\n");
  const inside = result
    ? `<${result.tag} message="${escaped(result.message)}">${text}</${result.tag}>`
    : text && `<system-out>${text}</system-out>`;
  return `    <testcase classname="${escaped(group)}" name="${escaped(name)}">${inside}</testcase>`;
}

/** A test report with a group for each skill, in which SKILL.md is one test and each suite is another. */
export function junitOf(report: CheckReport): string {
  const { weakened, problems, skills, error, exit_reason: reason } = report;
  const message = [headlineOf(report), error ?? []].flat().join(" ");
  const stopped: Test[] =
    reason === "stopped" || reason === "interrupted"
      ? [{ name: "check", result: { tag: "error", message }, lines: [] }]
      : [];
  const groups: Group[] = [
    { name: WEAKENED, tests: weakened.map((each) => testOf(each.message, [], [], each.kind)) },
    {
      name: "The repository",
      tests: [...stopped, ...(problems.length > 0 ? [testOf("lint", problems)] : [])],
    },
    ...skills.map(skillGroup),
  ].filter(({ tests }) => tests.length > 0);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="whetstone check" ${countsOf(groups.flatMap(({ tests }) => tests))}>`,
    ...groups.flatMap(({ name, tests }) => [
      `  <testsuite name="${escaped(name)}" ${countsOf(tests)}>`,
      ...tests.map((test) => testXml(name, test)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}
