import { describe, expect, it } from "vitest";

import { demandsOf } from "../cases/demands";
import { grade } from "./grade";
import { startsWithPattern } from "./regex";
import { checkProblem, checkSchema } from "./validate";

const contains = (values: string[], rest = {}) =>
  ({ grader: "contains", values, mode: "all", ignoreCase: false, negate: false, ...rest }) as const;
const regex = (pattern: string, negate = false) => ({ grader: "regex", pattern, negate }) as const;
const json = (schema: unknown = null, rest = {}) =>
  ({
    grader: "json",
    schema: schema === null ? null : JSON.stringify(schema),
    within: false,
    ...rest,
  }) as const;
const person = { type: "object", required: ["age"], properties: { age: { type: "integer" } } };

describe("pass-or-fail graders", () => {
  it.each([
    [contains(["Paris", "Rome"]), "Rome, then Paris", 1],
    [contains(["Paris", "Rome"]), "Paris", 0],
    [contains(["Paris"]), "paris", 0],
    [contains(["Paris"], { ignoreCase: true }), "PARIS", 1],
    [contains(["Paris", "Rome"], { mode: "any" }), "Rome", 1],
    [contains(["Paris", "Rome"], { mode: "any", negate: true }), "Rome", 0],
    [contains(["Paris", "Rome"], { negate: true }), "Rome", 1],
    [contains(["Paris"], { negate: true }), " ", 0],
    [{ grader: "exact", oneOf: ["No"], negate: true } as const, "no", 1],
    [{ grader: "exact", oneOf: ["No"], negate: true } as const, "No\n", 0],
    [regex(String.raw`^\d{3}$`), "123\n", 1],
    [regex(String.raw`^\d{3}$`), "1234", 0],
    [regex("(?i)caf\\u00e9"), "A CAFÉ", 1],
    [regex(String.raw`(?<=\$)\d+`), "$5", 1],
    [regex(String.raw`^(?=.*\d)(?!.*secret).{6,}$`), "room 12", 1],
    [regex(String.raw`^(?=.*\d)(?!.*secret).{6,}$`), "secret 12", 0],
    [regex(String.raw`(?i)\b(\w+) \1\b`), "So so good", 1],
    [regex(String.raw`\b(\w+) \1\b`), "So so good", 0],
    [regex(String.raw`(?<twice>\d)\k<twice>`), "a 77", 1],
    [regex(String.raw`(?<twice>\d)\k<twice>`), "7k<twice>", 0],
    [regex(String.raw`(?m)\A(?P<c>.)(?P=c)\z`), "xx", 1],
    [regex(String.raw`(?m)\A(?P<c>.)(?P=c)\z`), "y\nxx", 0],
    [regex(String.raw`^(?!x)\p{Lu}`), "Élan", 1],
    [regex(String.raw`(?=a)a\-\"`), 'a-"', 1],
    [regex("a(?i:b)[[:digit:]]"), "aB1", 1],
    [regex(String.raw`a\sb`), "a\u00a0b", 0],
    [json({ pattern: "^(?!0)" }), '"01"', 0],
    [json({ pattern: "^(?!0)" }), '"10"', 1],
    [regex("sorry", true), "so sorry", 0],
    [regex(startsWithPattern("1. (a)")), "\n1. (a) first", 1],
    [regex(startsWithPattern("1. (a)")), "then 1. (a)", 0],
    [regex("^(a+)+$"), `${"a".repeat(5000)}!`, 0],
    [json(), "null", 1],
    [json(), '```json\n{"age":3}\n```', 0],
    [json(null, { negate: true }), "prose", 1],
    [json(person, { within: true }), 'See [1]. ```json\n{"age":3}\n```', 1],
    [json(person), '{"age":"3"}', 0],
    [json({ ...person, $async: true }), "{}", 0],
    [json({ required: ["toString"] }), "{}", 0],
    [json({ pattern: "^(a+)+$" }), `"${"a".repeat(5000)}!"`, 0],
    [json({ items: [{ pattern: "^a" }, { pattern: "^b" }] }), '["a","b"]', 1],
    [
      json({ $schema: "https://json-schema.org/draft/2020-12/schema", prefixItems: [{ const: 1 }] }),
      "[2]",
      0,
    ],
    [json({ type: "array", items: { $ref: "#" } }), "[[],[[]]]", 1],
    [json({ type: "array", items: { $ref: "#" } }), "[[],[1]]", 0],
  ])("grades row %#", async (row, answer, score) => {
    const check = checkSchema.parse(row);
    const graded = await grade([check], answer, []);
    expect(graded.score).toBe(score);
    expect(graded.feedback === "").toBe(score === 1);
    expect(demandsOf(check)).toHaveLength(1);
  });

  it("names the place where JSON does not fit", async () => {
    expect((await grade([json(person)], '{"age":"3"}', [])).feedback).toContain("/age must be integer");
    // Postgres cannot store a NUL, which an answer can spell in a key.
    const strings = json({ additionalProperties: { type: "string" } });
    expect((await grade([strings], String.raw`{"a\u0000":1}`, [])).feedback).toContain(
      "/a\uFFFD must be string",
    );
  });
});

describe("a check that cannot be used", () => {
  const doubling = Object.fromEntries(
    Array.from({ length: 41 }, (_, at) => {
      const next = { $ref: `#/definitions/d${at + 1}` };
      return [`d${at}`, at === 40 ? { minimum: 0 } : { allOf: [next, next] }];
    }),
  );

  it.each([
    [regex("(a"), "missing closing )"],
    [regex("a(?=b"), "Unterminated group"],
    [regex("a(?i)b(?=c)"), "must come first"],
    [regex("(?=a)[[:alpha:]]"), "cannot be used"],
    [regex(String.raw`(?=a)\Qa.b\E`), "cannot be used"],
    [regex("(?i:a){3,2}"), "cannot be used"],
    [regex("a".repeat(10_001)), "over 10,000"],
    [json({ type: "thing" }), "cannot be used"],
    [json({ pattern: "(a" }), "in its pattern /(a/"],
    [json({ $ref: "other.json" }), "only point inside"],
    [json({ allOf: [{ $ref: "#" }] }), "loop or multiply"],
    [json({ definitions: doubling, $ref: "#/definitions/d0" }), "loop or multiply"],
    [json(null, { schema: "{" }), "cannot be used"],
  ])("says why, for row %#", (check, why) => {
    expect(checkProblem(check)).toContain(why);
    expect(checkSchema.safeParse(check).error?.issues[0]?.message).toContain(why);
  });

  it("is refused when it has nothing to check", () => {
    for (const check of [contains([]), { grader: "judge", expectations: [" "] }]) {
      expect(checkSchema.safeParse(check).success).toBe(false);
    }
  });
});
