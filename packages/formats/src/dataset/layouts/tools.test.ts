import { describe, expect, it } from "vitest";
import { jsonl, tasks, terms, warned } from "../../testing/files";

const sent = ({ input, context = [] }) => [...context.map(({ content }) => content), input];
const only = (document: unknown) => {
  const { cases, badRows } = tasks(JSON.stringify(document));
  expect([cases.length, badRows, cases[0]?.unsupported]).toEqual([1, [], undefined]);
  return [sent(cases[0]), cases[0]?.checks];
};

const question = "What colour is the gate?";
const text = "The gate was painted teal.";
const teal = [terms({ expected: ["teal"] })];
const turn = (role: string, said: string) => ({ role, parts: [{ text: said }] });

describe("a question and its answer", () => {
  it.each(
    [
      [{ instruction: question, input: "", output: "teal", text: `### ${question}\n### teal` }],
      [{ instruction: question, context: "", response: "teal", category: "open_qa" }],
      [{ prompt: question, completion: " teal" }],
      [{ prompt: question, category: "Chat", messages: [turn("user", question), turn("assistant", "teal")] }],
      [{ user_prompt: question, reference_output: "teal", task: "colours" }],
      [{ problem: question, solution: "Look at it: $\\boxed{teal}$.", level: "1" }],
      [{ question, answer: "teal", explanation: text, rationale: text, solution: text, support: text }],
      [{ question, answer: "red", reference_answer: "teal" }],
      [
        {
          messages: [
            { role: "user", content: question },
            { role: "assistant", content: "teal" },
          ],
        },
      ],
      {
        conversations: [
          { from: "human", value: question },
          { from: "gpt", value: "teal" },
        ],
      },
      [{ contents: [turn("user", question), turn("model", "teal")] }],
      { data: [{ input: { question }, expectedOutput: { answer: "teal" }, status: "ACTIVE" }] },
      [{ inputs: { question }, outputs: { colour: "teal" } }],
      [
        {
          inputs: { messages: [{ type: "human", data: { content: question } }] },
          outputs: { output: "teal" },
        },
      ],
      [{ input_question: question, output_answer: "teal" }],
      [{ input: question, actual_output: "red", expected_output: "teal" }],
      {
        features: [{ name: "question" }, { name: "label", type: { names: ["red", "teal"] } }],
        rows: [{ row_idx: 0, row: { question, label: 1 } }],
      },
      {
        evalCases: [
          {
            evalId: "a",
            conversation: [{ userContent: turn("user", question), finalResponse: turn("model", "teal") }],
          },
        ],
      },
    ].map((document) => [document]),
  )("are found in %j", (document) => {
    expect(only(document)).toEqual([[question], teal]);
  });

  it.each([
    [{ question, answers: { text: ["teal", "blue-green"], answer_start: [21, 0] } }],
    [
      {
        question,
        answers: [
          { text: "teal", answer_start: 21 },
          { text: "blue-green", answer_start: 0 },
        ],
      },
    ],
    [{ question, answer: { value: "teal", aliases: ["teal", "blue-green"], type: "Colour" } }],
  ])("accept any of the answers in %j", (row) => {
    expect(only([row])).toEqual([[question], [terms({ oneOf: ["teal", "blue-green"] })]]);
  });

  it("go to a judge when the answer is a sample of prose", () => {
    const output = "It is teal, which is a shade between blue and green.";
    expect(only([{ instruction: question, output }])[1]).toEqual([
      { grader: "judge", expectations: [expect.stringContaining(output)] },
    ]);
  });

  it("take “yes” for a question's `true`", () => {
    expect(only([{ question: "is the gate teal", answer: true }])[1]).toEqual([
      { grader: "label", oneOf: ["true", "yes"] },
    ]);
  });
});

describe("the text that a question is about", () => {
  it.each([
    [[{ passage: text, question, answer: "teal" }], [`passage: ${text}\n\n${question}`]],
    [[{ text, question, answer: "teal" }], [`text: ${text}\n\n${question}`]],
    [[{ gate: text, question, answer: "teal" }], [`gate: ${text}\n\n${question}`]],
    [
      [{ premise: text, hypothesis: "It is wet.", label: "teal" }],
      [`premise: ${text}\n\nhypothesis: It is wet.`],
    ],
    [
      [{ user_input: question, retrieved_contexts: [text], response: "red", reference: "teal" }],
      [`retrieved_contexts: ${text}\n\n${question}`],
    ],
    [
      [{ question, contexts: [text], answer: "red", ground_truth: "teal" }],
      [`contexts: ${text}\n\n${question}`],
    ],
    [[{ inputs: { note: text, question }, outputs: { answer: "teal" } }], [`note: ${text}\n\n${question}`]],
    [
      { task_prefix: "Be brief.\n", examples: [{ input: question, target: "teal" }] },
      [`Be brief.\n\n${question}`],
    ],
    [
      {
        data: [
          {
            title: "Gate",
            paragraphs: [{ context: text, qas: [{ question, answers: [{ text: "teal" }] }] }],
          },
        ],
      },
      [text, question],
    ],
    [[{ instruction: question, history: [["Hi", "Hello"]], output: "teal" }], ["Hi", "Hello", question]],
  ])("reaches the model from %j", (document, messages) => {
    expect(only(document)).toEqual([messages, teal]);
  });
});

describe("an expected object", () => {
  const object = [{ grader: "object", oneOf: ['{"colour": "teal", "coats": 2}'] }];

  it("is compared as JSON, from any format", () => {
    expect(only([{ input: question, expected_output: { colour: "teal", coats: 2 } }])[1]).toEqual(object);
    expect(only([{ inputs: { question }, outputs: { colour: "teal", coats: 2 } }])[1]).toEqual(object);
    expect(tasks('input,expected\nq,"{""colour"": ""teal"", ""coats"": 2}"').cases[0]?.checks).toEqual(
      object,
    );
  });
});

it("gives each turn of an ADK case the turns before it, and leaves out those that need tools", () => {
  const exchange = (asked: string, tool_uses: object[] = []) => ({
    user_content: turn("user", asked),
    final_response: turn("model", asked.toUpperCase()),
    intermediate_data: { tool_uses },
  });
  const conversation = [exchange("one"), exchange("two"), exchange("three", [{ name: "count" }])];
  const { cases } = tasks(JSON.stringify({ eval_cases: [{ eval_id: "a", conversation }] }));
  expect(cases.map(({ id, unsupported }) => [id, unsupported])).toEqual([
    ["a/1", undefined],
    ["a/2", undefined],
    ["a/3", expect.stringContaining("tools")],
  ]);
  expect(sent(cases[1])).toEqual(["one", "ONE", "two"]);
});

it("lists a row that Hugging Face's viewer cut short as bad", () => {
  const row = { row_idx: 0, row: { question, answer: "te" }, truncated_cells: ["answer"] };
  expect(tasks(jsonl({ ...row, truncated_cells: [] }, row)).badRows).toEqual([
    { line: 2, cause: expect.stringContaining("“answer”") },
  ]);
});

it("keeps each tool's rules for letter case", () => {
  const dotnet = {
    prompt: "q",
    assertions: [{ type: "output_matches", pattern: "gate" }, { type: "exit_success" }],
  };
  expect(only({ scenarios: [dotnet] })[1]).toMatchObject([{ pattern: "(?i)gate" }, { pattern: "\\S" }]);
  const config = { not_contains_cs: ["RED"], regex_match: ["Gate"] };
  const waza = {
    inputs: { prompt: "q" },
    expected: { output_contains: ["teal"] },
    graders: [{ type: "text", config }],
  };
  expect(only(waza)[1]).toMatchObject([
    { values: ["teal"], ignoreCase: true },
    { values: ["RED"], ignoreCase: false, negate: true, weight: 0.5 },
    { pattern: "Gate", weight: 0.5 },
  ]);
});

describe("a spreadsheet's total", () => {
  it.each([
    "input,expected\na,1\nb,2\nTotal,3",
    "id;input;expected\n1;a;1,5\n2;b;2\n;Summe:;3,5",
    "input,expected,points\na,x,2\nb,y,3\nGrand total,,5",
    "input,expected\na,$1\nb,$2\nTOTAL,=SUM(B2:B3)",
    "input,expected\na,1\nb,2\nSubtotal,3\nAverage,1.5",
  ])("is no case in %j", (text) => {
    const reading = tasks(text);
    expect(reading.cases.map(({ input }) => input)).toEqual(["a", "b"]);
    expect(warned(reading)).toHaveProperty("total-row");
  });

  it.each([
    "input,expected\na,x\nb,y\nTotal,Summe",
    "input,expected\nOdd,3\nSum,3\nTotal,5",
    "id,input,expected\n1,a,4\n2,b,4\n3,Total,5",
  ])("is not assumed in %j", (text) => expect(tasks(text).cases).toHaveLength(3));
});
