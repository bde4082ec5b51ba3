import { describe, expect, it } from "vitest";
import { readAmong, tasks, warned } from "../../testing/files";

const has = (value: string, more = {}) => ({ type: "contains", value, ...more });
const vars = { question: "q" };

function reading(config: object, files: Record<string, string> = {}) {
  return readAmong({ ...files, "config.json": JSON.stringify(config) }, "config.json");
}
const inputs = (config: object, files?: Record<string, string>) =>
  reading(config, files).cases.map(({ input }) => input);
const caseOf = (test: object) => reading({ tests: [{ vars, ...test }] }).cases[0];

describe("weights and thresholds", () => {
  it("are kept, and an assertion of weight 0 is not read", () => {
    const assert = [
      has("a", { weight: 3 }),
      { type: "llm-rubric", value: "Kind" },
      { type: "javascript", weight: 0 },
    ];
    expect(caseOf({ threshold: 0.7, assert })).toEqual({
      id: "1",
      input: "q",
      threshold: 0.7,
      checks: [expect.objectContaining({ weight: 3 }), { grader: "judge", expectations: ["Kind"] }],
    });
    expect(tasks("q,__expected,__threshold\na,b,0.5").cases[0]?.threshold).toBe(0.5);
  });

  it("are shared out inside a set", () => {
    const set = {
      type: "assert-set",
      weight: 2,
      threshold: 0.5,
      assert: [has("a", { weight: 3 }), has("b")],
    };
    expect(caseOf({ assert: [set] })).toMatchObject({
      threshold: 0.5,
      checks: [{ weight: 1.5 }, { weight: 0.5 }],
    });
    expect(caseOf({ assert: [set, has("c")] })?.unsupported).toContain("may partly fail");
    expect(caseOf({ assert: [set, has("c")], threshold: 0.9 })).not.toHaveProperty("unsupported");
  });
});

it("splits values at commas outside quotes, and reads a schema written as YAML", () => {
  const assert = [
    { type: "contains-any", value: '"a, b" , c,"say ""hi"""' },
    { type: "is-json", value: "type: object\nrequired: [a]" },
  ];
  expect(caseOf({ assert })?.checks).toMatchObject([
    { values: ["a, b", "c", 'say "hi"'] },
    { schema: '{"type":"object","required":["a"]}' },
  ]);
  expect(caseOf({ assert: [{ type: "contains-any", value: '"a, b' }] })?.unsupported).toContain("quote");
});

it("reads a CSV's numbered assertions in any order, and says when another column is sent", () => {
  const ordered = tasks("question,__expected1,__expected2\nq,contains:a,contains:b");
  expect(tasks("__expected2,__expected1,question\ncontains:b,contains:a,q").cases).toEqual(ordered.cases);
  expect(warned(tasks("question,remarks,__expected\nq,checked,a"))).toHaveProperty("variable-sent");
});

describe("a prompt", () => {
  const assert = [has("a")];

  it("is filled in for each combination of list variables, unless that is turned off", () => {
    const test = { vars: { a: ["x", "y"], b: ["1", "2"], c: [3] }, assert };
    expect(inputs({ prompts: ["{{a}}{{b}}{{c}}"], tests: [test] })).toEqual([
      "x1[3]",
      "x2[3]",
      "y1[3]",
      "y2[3]",
    ]);
    expect(inputs([test])).toHaveLength(4);
    const prompts = [
      "{% for x in a %}{{loop.index}}{{x | upper}}{% if not loop.last %}, {% endif %}{% endfor %} {{ b | join('+') }}",
    ];
    expect(inputs({ prompts, tests: [{ ...test, options: { disableVarExpansion: true } }] })).toEqual([
      "1X, 2Y 1+2",
    ]);
  });

  it("is the one that a test names, between its prefix and suffix", () => {
    const prompts = [
      { label: "plain", raw: "1 {{question}}" },
      { label: "formal:en", raw: "2 {{question}}" },
    ];
    const tests = [
      { vars, assert },
      { vars, assert, prompts: ["formal"], options: { prefix: "<", suffix: ">" } },
      { vars, assert, prompts: ["lost"] },
    ];
    expect(inputs({ prompts, tests })).toEqual(["1 q", "<2 q>"]);
  });

  it("is one that the providers are limited to", () => {
    const prompts = ["plain", "formal"].map((label) => ({ label, raw: `${label} {{question}}` }));
    const providers = [{ id: "a", prompts: ["formal"] }];
    expect(inputs({ prompts, providers, tests: [{ vars, assert }] })).toEqual(["formal q"]);
    expect(inputs({ prompts, providers: [...providers, "b"], tests: [{ vars, assert }] })).toEqual([
      "plain q",
    ]);
  });

  it("may be a chat", () => {
    const chat =
      '[{"role": "system", "content": "Be {{tone}}."}, {"role": "user", "content": "{{question}}"}]';
    const config = {
      prompts: ["file://chat.json"],
      tests: [{ vars: { tone: "dry", question: 'a "b"' }, assert }],
    };
    expect(reading(config, { "chat.json": chat }).cases).toMatchObject([
      { input: 'a "b"', context: [{ content: "Be dry." }] },
    ]);
  });
});

describe("the files beside a config", () => {
  const config = {
    prompts: ["file://ask.txt"],
    defaultTest: "file://shared.yaml",
    tests: ["file://tests.csv", { vars: "vars.yaml", assert: [has("file://term.txt")] }],
  };
  const files = {
    "ask.txt": "{{rules}} {{question}}\n---\nunused",
    "shared.yaml": "vars: { rules: file://rules.md }\nassert: [{ type: not-contains, value: oops }]",
    "rules.md": "No dogs.\n",
    "tests.csv": "question,__expected\nCats?,yes",
    "vars.yaml": "question: Dogs?",
    "term.txt": "no\n",
  };

  it("are read", () => {
    expect(reading(config, files).cases).toMatchObject([
      { input: "No dogs. Cats?", checks: [{ values: ["oops"] }, { oneOf: ["yes"] }] },
      { input: "No dogs. Dogs?", checks: [{ values: ["oops"] }, { values: ["no"] }] },
    ]);
  });

  it.each(["ask.txt", "shared.yaml", "rules.md", "vars.yaml", "term.txt"])(
    "leave no case to be scored without %s",
    (missing) => {
      const rest = Object.fromEntries(Object.entries(files).filter(([path]) => path !== missing));
      expect(reading(config, rest).cases[1]?.unsupported).toContain("not read");
    },
  );
});

it.each([
  { prompts: ["file://make.py:prompt"] },
  { prompts: ["{% set a = 1 %}{{question}}"] },
  { prompts: ["{{env.HOME}} {{question}}"] },
  { providers: [{ id: "a", transform: "output.trim()" }] },
  { providers: [{ "openai:a": { transform: "output.trim()" } }] },
  { providers: [{ $ref: "#/shared" }], shared: { id: "a", transform: "output.trim()" } },
  { providers: "file://providers.yaml" },
  { defaultTest: { provider: { id: "a", transform: "output.trim()" } } },
  { defaultTest: { options: { transformVars: "vars" } } },
  { defaultTest: { assertScoringFunction: "file://score.js" } },
])("leaves out a test that depends on the code in %j", (config) => {
  const files = { "providers.yaml": "- id: a\n  transform: output.trim()" };
  expect(reading({ ...config, tests: [{ vars, assert: [has("a")] }] }, files).cases[0]?.unsupported).toMatch(
    /code|logic/,
  );
});
