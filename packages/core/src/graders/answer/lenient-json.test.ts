import { expect, it } from "vitest";

import { readEditsReply } from "../../methods/edits/reply";
import { lenientJsonIn } from "./lenient-json";

it.each([
  ['{"a": [1, 2,],}', { a: [1, 2] }],
  ["Here [it] is: {a: 'x', 'b': True}", { a: "x", b: true }],
  ['{"a": 1, // one\n"b": 2}', { a: 1, b: 2 }],
  ['{"a": "one\ntwo"}', { a: "one\ntwo" }],
  ['{"a": "It says "hello" twice"}', { a: 'It says "hello" twice' }],
  [String.raw`{"a": "\d+ in C:\\x\n"}`, { a: "\\d+ in C:\\x\n" }],
  ['Say {"a": 0}.</think>{"a": "Keep <think> out, too: ...",}', { a: "Keep <think> out, too: ..." }],
])("reads %j", (reply, value) => {
  expect(lenientJsonIn(reply)).toEqual([value]);
});

it.each(['{"a": "cut', '{"a": [true, tr', '{"a": <your text>}', '{"a": ...}', '<think>{"a": 1}'])(
  "makes nothing up from %j",
  (reply) => {
    expect(lenientJsonIn(reply)).toEqual([]);
  },
);

it("reads an optimizer's edits with trailing commas, but never a missing text", () => {
  expect(readEditsReply('{"edits": [{"op": "add", "text": "Be brief.",},],}')).toMatchObject({
    value: { edits: [{ op: "add", text: "Be brief." }] },
  });
  expect(readEditsReply('{"edits": [{"op": "replace", "find": "x", "text": }]}').kind).toBe("unusable");
});
