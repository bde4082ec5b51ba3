import { expect, it } from "vitest";

import { committed, skillText, suiteText } from "../testing/checked-garden";

const triggers = (topic: string) =>
  suiteText([
    ...[1, 2, 3].map((at) => ({ query: `${topic} ${at}`, should_trigger: true })),
    { query: "weather today", should_trigger: false },
  ]);

const library = {
  "ash/SKILL.md": skillText("ash", ["trees"], "For apple."),
  "ash/evals/triggers.jsonl": triggers("apple"),
  "fir/SKILL.md": skillText("fir", ["trees"], "For birch."),
  "fir/evals/triggers.jsonl": triggers("birch"),
};

/** Loads the skill with the longest description that names the query's first word. */
function router({ system, user }) {
  const [line] = system
    .split("\n")
    .filter((each) => each.startsWith("- ") && each.includes(user.split(" ")[0]))
    .sort((a, b) => b.length - a.length);
  return line ? { load: [line.slice(2).split(":")[0]] } : "No skill fits.";
}

it("asks each distinct query once for each repeat, with the whole library on offer", async () => {
  const { checked, server } = await committed(library, router);
  const { report, statuses } = await checked({ repeats: 2 });
  expect(report.routing).toEqual({ ash: { ash: 6 }, fir: { fir: 6 }, none: { none: 2 } });
  expect(report.skills[0]).toMatchObject({ routing: { recall: 1 }, suites: [{ kind: "trigger", score: 1 }] });
  expect([statuses, report.calls, server.requests.length]).toEqual([
    { ash: "passed", fir: "passed" },
    14,
    14,
  ]);
});

it("fails a description that takes another skill's queries, and passes nothing that a budget left unrouted", async () => {
  const { checked, write } = await committed(library, router);
  write({ "fir/SKILL.md": skillText("fir", ["trees"], "For birch, and for apple too.") });
  const { report, statuses, exitCode } = await checked({ since: "main" });
  expect([statuses, exitCode]).toEqual([{ ash: "unchanged", fir: "failed" }, 3]);
  expect([report.routing_before?.ash, report.routing?.ash]).toEqual([{ ash: 9 }, { fir: 9 }]);
  expect(report.skills[1].problems).toMatchObject([
    { code: "takes-queries", message: expect.stringContaining("takes 3 queries from ash") },
  ]);

  const short = await checked({ since: "main", maxCalls: 25 });
  expect([short.statuses.fir, short.report.calls, short.report.routing_before]).toEqual(["failed", 25, null]);
});

it("names lowered floors and skipped folders, and passes", async () => {
  const { checked, write } = await committed(
    { ...library, "whetstone.yaml": "floor: 0.8\nfloors: { ash: 0.9 }" },
    router,
  );
  write({ "whetstone.yaml": "floor: 0.8\nfloors: { ash: 0.5 }\nskip: [fir]" });
  const { report, exitCode } = await checked({ since: "main" });
  expect(report.weakened.slice(0, 3).map(({ message }) => message)).toEqual([
    "The floor of ash was lowered from 0.9 to 0.5.",
    "fir is now skipped.",
    "The skill fir, in fir, is no longer checked.",
  ]);
  expect(exitCode).toBe(0);
});
