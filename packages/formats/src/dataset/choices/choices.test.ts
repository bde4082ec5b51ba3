import { describe, expect, it } from "vitest";
import type { ReadOptions } from "../../dataset-types";
import { jsonl, tasks, terms, warned } from "../../testing/files";

const BIRDS = ["Gull", "Hare", "Newt"];
const ASKED = "Which one hops?\n\nA. Gull\nB. Hare\nC. Newt";
const question = "Which one hops?";
const hare = { grader: "choice", options: BIRDS, oneOf: [1] };

const rightOnes = (text: string, options?: ReadOptions) =>
  tasks(text, options).cases.map(({ checks: [check] }) => check?.grader === "choice" && check.oneOf);

describe("a multiple-choice question", () => {
  it.each([
    { question, choices: BIRDS, answer: 1, subject: "zoology" },
    { question, options: BIRDS, answer: "B", answer_index: 1, cot_content: "Hares hop." },
    { question, options: BIRDS, answer: "hare" },
    { question, options: BIRDS, answer: "(b)" },
    { question, options: BIRDS, correct_answer: "B. Hare" },
    { question, options: ["A)Gull", "B)Hare", "C)Newt"], correct: "B", rationale: "Hares hop." },
    { Problem: question, options: "a ) Gull , b ) Hare , c ) Newt", correct: "b" },
    { question, options: { A: "Gull", B: "Hare", C: "Newt" }, answer: "Hare", answer_idx: "B" },
    { question, choices: { text: BIRDS, label: ["A", "B", "C"] }, answerKey: "B" },
    { question_stem: question, choices: { text: BIRDS, label: ["1", "2", "3"] }, answerKey: "2" },
    {
      question: { stem: question, choices: BIRDS.map((text, at) => ({ text, label: "ABC"[at] })) },
      answerKey: "B",
    },
    { question, answers: BIRDS, correct: 1 },
    { ctx: question, ctx_a: "Which", endings: BIRDS, label: "1" },
    { input: question, target_scores: { Gull: 0, Hare: 1, Newt: 0 }, target: "Hare" },
    { inputs: question, targets: ["Hare"], multiple_choice_targets: BIRDS },
    { question, mc1_targets: { choices: BIRDS, labels: [0, 1, 0] } },
    { question, choices: BIRDS.map((text) => ({ text, correct: text === "Hare" })) },
    { question, option_c: "Newt", option_a: "Gull", option_b: "Hare", answer: "option_b" },
    { question, answerA: "Gull", answerB: "Hare", answerC: "Newt", label: "B" },
    { question, ending0: "Gull", ending1: "Hare", ending2: "Newt", label: 1 },
    { input: ASKED, expected: "B" },
    { input: ASKED, choices: BIRDS, target: "B" },
  ])("reaches the model with its options, and nothing else, from %j", (row) => {
    expect(tasks(jsonl(row)).cases).toEqual([{ id: "1", input: ASKED, checks: [hare] }]);
  });

  it.each([
    `question,A,B,C,D,answer,explanation\n${question},Gull,Hare,Newt,,B,Hares hop.`,
    `question,Option 1,Option 2,Option 3,answer\n${question},Gull,Hare,Newt,2`,
    `question,choices,answer\n${question},Gull|Hare|Newt,B`,
    `question,choices,answer\n${question},['Gull' 'Hare' 'Newt'],Hare`,
    `question,choices,answerKey\n${question},"{'text': array(['Gull', 'Hare', 'Newt'], dtype=object), 'label': array(['A', 'B', 'C'], dtype=object)}",B`,
    `${question},Gull,Hare,Newt,B\nWhich one flies?,Gull,Hare,Newt,A`,
  ])("is read from the CSV %j", (text) => {
    expect(tasks(text).cases[0]).toEqual({ id: "1", input: ASKED, checks: [hare] });
  });

  it.each([
    ["Pick one. A. Vitamin C. B. Vitamin A. C. Salt", ["Vitamin C.", "Vitamin A.", "Salt"]],
    ["Pick (a) red, (b) blue. Give the letter.", ["red", "blue"]],
    ["A) x B) y\nAnswer: A\n\nA) up B) down", ["up", "down"]],
  ])("finds the options inside %j", (input, options) => {
    expect(tasks(jsonl({ input, expected: "B" })).cases[0]?.checks).toEqual([
      { grader: "choice", options, oneOf: [1] },
    ]);
  });

  it("is not made of a letter with no options", () => {
    expect(tasks("input,expected\nWhich vitamin is in limes?,C").cases[0]?.checks).toEqual([
      terms({ expected: ["C"] }),
    ]);
  });

  it("hides the right option among distractors, and among options that always start with it", () => {
    const rows = (row: (at: number) => object) => jsonl(...Array.from({ length: 30 }, (_, at) => row(at)));
    for (const text of [
      rows((at) => ({ question, correct_answer: `right ${at}`, distractor1: "x", distractor2: "y" })),
      rows((at) => ({ question, mc1_targets: { choices: [`right ${at}`, "x", "y"], labels: [1, 0, 0] } })),
    ]) {
      expect(new Set(rightOnes(text).flat())).toEqual(new Set([0, 1, 2]));
      for (const [at, { input }] of tasks(text).cases.entries())
        expect(input).toContain(`${"ABC"[Number(rightOnes(text)[at])]}. right ${at}`);
    }
  });

  it("is left out when several options must be chosen", () => {
    const { cases } = tasks(
      jsonl({ question, choices: BIRDS, answer: [0, 1] }, { question, choices: BIRDS, answer: "A, C" }),
    );
    expect(cases.map(({ unsupported }) => unsupported)).toEqual(
      Array(2).fill(expect.stringContaining("several options")),
    );
  });

  it("is graded by the right option's text when a grader is chosen", () => {
    expect(tasks(jsonl({ question, choices: BIRDS, answer: 1 }), { grader: "exact" }).cases).toMatchObject([
      { input: ASKED, checks: [{ grader: "exact", oneOf: ["Hare"] }] },
    ]);
  });
});

describe("a number as the answer", () => {
  const listed = (choices: unknown[], ...answers: unknown[]) =>
    jsonl(...answers.map((answer) => ({ question, choices, answer })));
  const columns = (names: string, options: string, ...answers: unknown[]) =>
    [`question,${names}`, ...answers.map((answer) => `q,${options},${answer}`)].join("\n");

  it.each([
    [listed(BIRDS, 1, 2), [[1], [2]]],
    [listed(BIRDS, 1, 3), [[0], [2]]],
    [listed(["1", "2", "3"], 1, 2), [[1], [2]]],
    [listed([10, 20, 30], 20, 30), [[1], [2]]],
    [columns("opa,opb,opc,cop", "x,y,z", 0, 2), [[0], [2]]],
    [columns("opa,opb,opc,cop", "x,y,z", 1, 3), [[0], [2]]],
    [columns("sol1,sol2,label", "x,y", 1), [[1]]],
    [columns("option1,option2,answer", "x,y", 1), [[0]]],
    [columns("A,B,C,answer", "2,4,8", 2, 8), [[0], [2]]],
  ])("is read as its file shows in %j", (text, right) => {
    expect(rightOnes(text)).toEqual(right);
  });

  it.each([
    [columns("A,B,C,answer", "x,y,z", 1, 2), "from-1", [[0], [1]]],
    [columns("A,B,C,answer", "2,3,4", 3), "text", [[1]]],
    [columns("choice1,choice2,label", "x,y", 1), "from-0", [[1]]],
    [listed(["B", "A", "O"], "A"), "text", [[1]]],
  ] as const)("is asked about in %j", (text, answersAs, right) => {
    expect(tasks(text)).toMatchObject({
      cases: [],
      problem: expect.stringContaining(`--answers-as ${answersAs}`),
    });
    expect(rightOnes(text, { answersAs })).toEqual(right);
  });

  it("makes a bad row of one that fits no option, and does not renumber the rest for it", () => {
    const text = listed(BIRDS, 0, 0, 1, 3, "Wren");
    expect(rightOnes(text)).toEqual([[0], [0], [1]]);
    expect(tasks(text).badRows.map(({ line }) => line)).toEqual([4, 5]);
    expect(warned(tasks(text))).toHaveProperty("options");
  });
});
