import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { jsonl, read, roles, tasks, warned } from "../../testing/files";

describe("a promptfoo config", () => {
  const CONFIG = `
prompts:
  - "Put this in {{language}}: {{ body }}"
  - file://other.txt
defaultTest:
  vars: { language: French }
  assert:
    - $ref: "#/assertionTemplates/kind"
assertionTemplates:
  kind: { type: llm-rubric, value: "Is in {{language}}" }
tests:
  - vars: { body: Hello, expected: bonjour }
    assert:
      - { type: icontains, value: "{{expected}}" }
  - vars: { body: file://letter.txt }
  - file://more.csv
  - vars: { body: Bye }
    options: { disableDefaultAsserts: true }
scenarios:
  - config: [{ vars: { language: Dutch } }, { vars: { language: Polish } }]
    tests: [{ vars: { body: Thanks } }]
`;
  const judged = (language: string) => ({ grader: "judge", expectations: [`Is in ${language}`] });

  it("is written out test by test, from YAML or JSON", () => {
    const reading = tasks(CONFIG);
    expect(reading.cases).toMatchObject([
      { input: "Put this in French: Hello", checks: [{ values: ["bonjour"] }, judged("French")] },
      { unsupported: expect.stringContaining("“letter.txt”, which was not read") },
      { input: "Put this in French: Bye", checks: [] },
      { input: "Put this in Dutch: Thanks", checks: [judged("Dutch")] },
      { input: "Put this in Polish: Thanks", checks: [judged("Polish")] },
    ]);
    expect(reading.badRows).toEqual([{ line: 16, cause: expect.stringContaining("“file://more.csv”") }]);
    expect(warned(reading)).toHaveProperty("first-prompt");
    expect(tasks(JSON.stringify(parse(CONFIG))).cases).toEqual(reading.cases);
  });

  it("has its variables as the input without its prompt, but not those that hold the answer or the skill", () => {
    expect(tasks(CONFIG, { mapping: { prompt: "ignore" } }).cases[0]?.input).toBe(
      "language: French\n\nbody: Hello",
    );
    const reading = tasks(
      "prompts: [file://a.txt]\ntests:\n- vars: { skill: file://a/SKILL.md, body: Hi, expected_sql: x }\n  assert: [{ type: is-json }]",
      { mapping: { prompt: "ignore" } },
    );
    expect(reading.cases).toEqual([{ id: "1", input: "Hi", checks: [expect.anything()] }]);
  });

  it.each(["file://tests.csv", "[file://tests.csv]"])(
    "says which file to choose when its tests are %s",
    (tests) => {
      expect(() => read(`providers: [a]\ntests: ${tests}`)).toThrow("another file, “file://tests.csv”");
    },
  );

  it.each([
    "providers: [a]\ndefaultTest:\n  assert:\n  - { type: latency, threshold: 3000 }",
    "targets: [a]\nredteam:\n  strategies:\n  - basic\n  - { id: other }",
  ])("does not take the settings of %j for cases", (text) => {
    expect(() => read(text)).toThrow("has no tests");
  });

  it("lists a reference that loops or leaves the file as a bad row", () => {
    const text =
      'providers: [a]\nloop: { $ref: "#/loop" }\ntests:\n- vars: { a: b }\n- $ref: "#/loop"\n- $ref: other.yaml';
    expect(read(text).badRows.map(({ line }) => line)).toEqual([5, 6]);
  });
});

it("reads a promptfoo CSV's variables and metadata", () => {
  const reading = tasks(
    'target,body,__expected,__metadata:tags[],__description\nFrench,Hi,icontains:salut,"a, b\\,c",d',
  );
  expect(reading.cases).toMatchObject([
    { input: "target: French\n\nbody: Hi", tags: ["a", "b,c"], checks: [{ grader: "contains" }] },
  ]);
});

describe("promptfoo tests of routing", () => {
  const test = (type: string, value: string, metadata = {}) => ({
    vars: { prompt: `${type} ${value}` },
    metadata,
    assert: [{ type, value }],
  });
  const labels = (...tests: object[]) =>
    read(JSON.stringify(tests)).cases.map(({ shouldTrigger }) => shouldTrigger);

  it("are a trigger set for the skill that they name", () => {
    const ours = { skill: "mail" };
    expect(
      labels(test("equals", "mail", ours), test("equals", "chat", ours), test("not-equals", "mail", ours)),
    ).toEqual([true, false, false]);
    expect(labels(test("skill-used", "mail"), test("not-skill-used", "mail"))).toEqual([true, false]);
  });

  it("are not assumed where an answer is all that is compared", () => {
    expect(labels(test("equals", "mail"), test("equals", "chat"))).toEqual([undefined, undefined]);
    expect(labels(test("equals", "42", { skill: "sums" }))).toEqual([undefined]);
  });
});

it("reads columns of queries as it does lists of them", () => {
  const lists = JSON.stringify({ should_trigger: ["File it", "Sort it"], should_not_trigger: ["Rhyme it"] });
  const reading = read("Queries\nShould Trigger;should_not_trigger\nFile it;Rhyme it\nSort it;\n");
  expect(reading.cases).toEqual(read(lists).cases);
  expect(reading.rows.map(({ line }) => line)).toEqual([3, 4, 3]);
  expect(roles(read("ask,should_trigger\nFile it,yes"))).toEqual({
    ask: "ignore",
    should_trigger: "should_trigger",
  });
});

it("reads a task set that marks only its negative cases as a task set", () => {
  const reading = read(
    jsonl({ prompt: "a", rubric: "Helps" }, { prompt: "b", rubric: "Declines", should_trigger: false }),
  );
  expect([reading.kind, reading.cases.length, warned(reading)]).toEqual([
    "task",
    2,
    { "partial-labels": [] },
  ]);
});

it("gives the worked examples of OpenAI Evals their speakers", () => {
  const example = (speaker: string) => ({ role: "system", name: `example_${speaker}`, content: "a" });
  const input = [example("user"), example("assistant"), { role: "user", content: "b" }];
  expect(tasks(jsonl({ input, ideal: "c" })).cases[0]?.context?.map(({ role }) => role)).toEqual([
    "user",
    "assistant",
  ]);
});

it("reads the columns inside OpenAI's item, and a text context as a system message", () => {
  expect(read(jsonl({ item: { question: "a", context: "b", answer: 4 } })).cases).toMatchObject([
    { input: "a", context: [{ role: "system", content: "b" }], checks: [{ grader: "number" }] },
  ]);
});

describe("an expected column", () => {
  it("goes to the judge, with a warning, when it says what a good answer should do", () => {
    const reading = read("prompt,expected\na,Should list three options\nb,The agent should ask first.");
    expect(reading.cases[0]).toMatchObject({
      checks: [{ grader: "judge", expectations: ["Should list three options"] }],
    });
    expect(warned(reading)).toEqual({ "prose-expected": [] });
  });

  it.each([
    "prompt,expected\na,Should I stay?\nb,Should we go?",
    "prompt,expected\na,Shoulder\nb,should",
    "prompt,expected,grader\na,Should list three options,exact",
  ])("stays an answer in %j", (text) => {
    expect(read(text).columns[1]).toEqual({ name: "expected", role: "expected" });
  });
});

describe("a promptfoo variable that an assertion uses", () => {
  const TESTS = `tests:\n- vars: {country: France, capital: Paris}\n  assert: [{type: contains, value: "{{capital}}"}]`;

  it.each(["country,capital,__expected\nFrance,Paris,contains:{{capital}}", TESTS])(
    "is kept from the model in %j",
    (text) => {
      const reading = tasks(text);
      expect(reading.cases).toMatchObject([{ input: "France", checks: [{ values: ["Paris"] }] }]);
      expect(warned(reading)).toHaveProperty("asserted-variable");
    },
  );

  it("is sent when the prompt has it, or nothing else is left", () => {
    expect(tasks(`prompts: ["{{capital}}, {{country}}"]\n${TESTS}`).cases[0]?.input).toBe("Paris, France");
    expect(tasks("word,__expected\nHi,contains:{{word}}").cases[0]?.input).toBe("Hi");
  });
});

describe("a document with a list for each column", () => {
  it.each([
    '{"question": ["a", "b"], "answer": ["x", "y"]}',
    '{"input": {"0": "a", "4": "b"}, "expected": {"4": "y", "0": "x"}}',
    "version: 2\nanswer: [x, y]\nquestion:\n- a\n- b\n",
  ])("gives a case for each item of %j", (text) => {
    const reading = read(text);
    expect(reading.cases).toEqual(read("input,expected\na,x\nb,y").cases);
    expect(warned(reading)).toHaveProperty("column-lists");
  });

  it.each([
    '{"input": "a", "expected": ["x", "y"]}',
    '{"input": [2, 1], "expected": [1, 2]}',
    '{"messages": [{"role": "user", "content": "a"}], "ideal": ["x"]}',
  ])("is not the one case %j", (text) => {
    expect(warned(read(text))).not.toHaveProperty("column-lists");
  });

  it("pairs no lists of different lengths", () => {
    expect(warned(read('{"question": ["a", "b"], "answer": ["x"]}'))).toHaveProperty("uneven-columns");
  });
});
