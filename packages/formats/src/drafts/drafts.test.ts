import fc from "fast-check";
import { expect, it } from "vitest";

import { readDataset } from "../dataset/read";
import { appendCases, newDataset, readDraftsFile, writeDraftsFile } from ".";

const bytes = (text: string) => Buffer.from(text);
const fileOf = (...contents) => ({
  skill: "orders",
  examplesSeen: ["0".repeat(32)],
  drafts: contents.map((content, at) => ({ id: at + 1, accept: false, content, reason: "New" })),
});
const query = { input: "Add up May", shouldTrigger: true };
const label = {
  input: "Where is it?",
  checks: [{ grader: "label", oneOf: ["late"] }],
  label: "late",
  writtenBy: "a/b",
};
const judged = { input: "Sum it,\nplease", checks: [{ grader: "judge", expectations: ["Is 8"] }] };

function appended(text: string, ...contents) {
  return Buffer.from(
    appendCases(
      { path: text.startsWith('{"id"') ? "cases.jsonl" : "cases", bytes: bytes(text) },
      readDataset(bytes(text)),
      contents,
      (each) => readDataset(each),
    ),
  ).toString();
}

it("reads back the drafts that it wrote, whatever their text", () => {
  const texts = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("no", "007", "null", "a: b\n\n- c", "*x", "#"),
  );
  fc.assert(
    fc.property(texts.map((text) => text.trim()).filter(Boolean), (input) => {
      const file = fileOf({ ...query, input }, label, judged, {
        input,
        checks: [{ grader: "exact", oneOf: [input] }],
      });
      expect(readDraftsFile(bytes(writeDraftsFile(file)))).toEqual(file);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it.each([
  ["accept: no", "accept: maybe", "The draft on line 9: accept: Write yes or no."],
  ["  accept: no", "  acept: yes", "no field named acept"],
  ["  should_trigger: true\n", "", "either should_trigger, or a check"],
  ["  input: Add up May\n", "", "input: It is missing."],
  ["Add up May", "Add: up: May", "Line 11: Broken YAML."],
  ["id: 2", "id: 1", "Two drafts have the id 1."],
  ["whetstone_drafts", "cases", "It is not a file of drafts."],
])("names the fault when %j is edited to %j", (from, to, message) => {
  const text = writeDraftsFile(fileOf(query, label)).replace(new RegExp(`(?<!")${from}`), to);
  expect(() => readDraftsFile(bytes(text))).toThrow(message);
});

it("is never read as a dataset", () => {
  const asJson = JSON.stringify(
    { whetstone_drafts: 1, drafts: [{ input: "a", should_trigger: true }] },
    null,
    2,
  );
  for (const text of [writeDraftsFile(fileOf(query)), asJson])
    expect(() => readDataset(bytes(text))).toThrow("not cases until you accept them");
});

it.each([
  [
    "a CSV, in its own words",
    "\uFEFFQuery;Should trigger;Note\r\nA;yes;x\r\nB;no;",
    query,
    "\uFEFFQuery;Should trigger;Note\r\nA;yes;x\r\nB;no;\r\nAdd up May;yes;\r\n",
  ],
  [
    "a CSV that lacks a column",
    'id,text,label\n1,"A,\nb",late\n\n7,C,lost\n8,D,late\n9,E,lost\n',
    label,
    'id,text,label,written_by\n1,"A,\nb",late,\n\n7,C,lost,\n8,D,late,\n9,E,lost,\n10,Where is it?,late,a/b\n',
  ],
  [
    "a CSV, with no formula",
    "query,should_trigger\nA,true\n",
    { ...query, input: "=1+1" },
    "query,should_trigger,written_by\nA,true,\n'=1+1,true,\n",
  ],
  [
    "JSON Lines",
    '{"id": "a", "query": "A", "should_trigger": false}',
    query,
    '{"id": "a", "query": "A", "should_trigger": false}\n{"id":"draft-1","query":"Add up May","should_trigger":true}\n',
  ],
  [
    "skill-creator's JSON",
    '{\n\t"skill_name": "orders",\n\t"evals": [\n\t\t{\n\t\t\t"id": 1,\n\t\t\t"prompt": "A",\n\t\t\t"assertions": ["B"]\n\t\t}\n\t]\n}\n',
    judged,
    '{\n\t"skill_name": "orders",\n\t"evals": [\n\t\t{\n\t\t\t"id": 1,\n\t\t\t"prompt": "A",\n\t\t\t"assertions": ["B"]\n\t\t},\n\t\t{\n\t\t\t"id": 2,\n\t\t\t"prompt": "Sum it,\\nplease",\n\t\t\t"assertions": [\n\t\t\t\t"Is 8"\n\t\t\t]\n\t\t}\n\t]\n}\n',
  ],
  [
    "JSON on one line",
    '[{"query":"A","should_trigger":true}]',
    query,
    '[{"query":"A","should_trigger":true}, {"query":"Add up May","should_trigger":true}]',
  ],
  [
    "YAML, with its comments",
    "# Ours\ncases:\n  - query: A\n    should_trigger: true # sure\n\nowner: ann\n",
    query,
    "# Ours\ncases:\n  - query: A\n    should_trigger: true # sure\n  - query: Add up May\n    should_trigger: true\n\nowner: ann\n",
  ],
  [
    "a list named for its label",
    '{"should_trigger": ["A"], "should_not_trigger": ["B"]}',
    query,
    '{"should_trigger": ["A", "Add up May"], "should_not_trigger": ["B"]}',
  ],
  [
    "such a list, with its mark",
    "should_trigger:\n- A\nshould_not_trigger:\n- B\n",
    { ...query, shouldTrigger: false, writtenBy: "a/b" },
    "should_trigger:\n- A\nshould_not_trigger:\n- B\n- input: Add up May\n  written_by: a/b\n",
  ],
  [
    "the training list, and not the sealed one",
    "train:\n- {query: A, should_trigger: true}\ntest:\n- {query: B, should_trigger: true}\n",
    query,
    "train:\n- {query: A, should_trigger: true}\n- query: Add up May\n  should_trigger: true\ntest:\n- {query: B, should_trigger: true}\n",
  ],
  [
    "a CSV with mixed line ends and an empty column",
    "query,should_trigger,\r\nA,true,\nB,false,\r\n",
    { ...query, writtenBy: "a/b" },
    "query,should_trigger,,written_by\r\nA,true,,\nB,false,,\r\nAdd up May,true,,a/b\n",
  ],
])("adds a case to %s", (_, before, content, after) => {
  expect(appended(before, content)).toBe(after);
});

it("refuses a layout in which the case would not read back", () => {
  expect(() => appended('{"query": ["A", "B"], "should_trigger": [true, false]}', query)).toThrow(
    "do not fit",
  );
});

it.each(["csv", "jsonl", "json", "yaml"])("starts a dataset in %s", (ending) => {
  expect(readDataset(bytes(newDataset(`a.${ending}`, [label, judged]))).cases).toMatchObject([label, judged]);
});
