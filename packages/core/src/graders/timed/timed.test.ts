import { expect, it } from "vitest";

import { checkProblem } from "../validate";
import { ruleRunner } from "./runner";
import { withinProcessorTime } from "./time-limit.mjs";

/** The lookahead keeps it from RE2, and each further letter of the answer doubles its work. */
const ENDLESS = "^(?=a)(a+)+$";
const stuck = (mark: unknown) => `${"a".repeat(60)}! ${mark}`;
const match = (run, source: string, answer: string) => run({ kind: "pattern", source }, [answer], answer);

it("names a pattern that runs out of time, while this thread and other runs go on", async () => {
  const events: string[] = [];
  const run = ruleRunner();
  const slow = Array.from({ length: 40 }, (_, at) => match(run, ENDLESS, stuck(at)).catch(String));
  const waited = match(run, "^a", "abc");
  void slow[0].then(() => events.push("first"));
  void slow[39].then(() => events.push("last"));
  setTimeout(() => events.push("timer"), 10);
  await match(ruleRunner(), "b", "abc").then(() => events.push("other run"));

  for (const reason of await Promise.all(slow)) {
    expect(reason).toContain(`CheckError: The pattern /${ENDLESS}/ ran out of time`);
  }
  expect(await waited).toEqual([null]);
  expect(events.toSorted()).toEqual(["first", "last", "other run", "timer"]);
  expect(events.indexOf("timer")).toBeLessThan(events.indexOf("first"));
  expect(events.at(-1)).toBe("last");
  expect(await match(run, ENDLESS, "aaa")).toEqual([null]);
});

it("limits a schema, and names the pattern in it that was running", async () => {
  const run = ruleRunner();
  const source = JSON.stringify({ items: { pattern: ENDLESS }, uniqueItems: true });
  await expect(run({ kind: "schema", source }, [[stuck("")]], "one")).rejects.toThrow(
    `/${ENDLESS}/ in the JSON Schema ran out of time`,
  );
  const many = Array.from({ length: 100_000 }, (_, at) => ({ at }));
  await expect(run({ kind: "schema", source }, [many], "two")).rejects.toThrow(
    "The JSON Schema ran out of time",
  );
});

it.each(["stop", "signal"])("drops its checks on %s, and starts a new thread for the next", async (port) => {
  const stop = new AbortController();
  const run = ruleRunner({ [port]: stop.signal });
  await match(run, "a", "a");
  const pending = ["x", "y"].map((mark) => match(run, ENDLESS, stuck(mark)).catch(({ name }) => name));
  setTimeout(() => stop.abort(), 10);
  expect(await Promise.all(pending)).toEqual(["InterruptedError", "InterruptedError"]);
  expect(await match(ruleRunner(), "a", "a")).toEqual([null]);
});

it("does not count the time in which the process was kept waiting", () => {
  const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  expect(withinProcessorTime(200, sleep)).toEqual({ result: "timed-out" });
});

it.each(["", "(?i:x)"])("accepts a huge pattern that starts with %j without compiling it", (start) => {
  const pattern = start + ".{0,1000}".repeat(1000);
  expect(checkProblem({ grader: "regex", pattern, negate: false })).toBeNull();
});
