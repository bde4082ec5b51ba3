import { it } from "vitest";

import { expectScores } from "./testing/scores";

const object = (json: string) => ({ grader: "object" as const, oneOf: [json] });
const right = '{"name":"Ada","pets":["cat","eel"],"age":36}';
const wrong = '{"name":"Ada","pets":[],"age":36}';

it("compares JSON by value, wherever the reply has it", () =>
  expectScores(object(right), {
    pass: [
      '```json\n{\n  "age": 36.0,\n  "pets": ["cat", "eel"],\n  "name": "\\u0041da"\n}\n```',
      `Here it is [1]: ${right}. Anything else?`,
      `<think>${wrong}</think>${right}`,
      `For example: ${wrong}\nAnswer: ${right}`,
      `${wrong}\nThat lacks the pets. Corrected:\n${right}`,
      `${right}\nI left out {"city": null}.`,
      `It is ${right}, not ${wrong}.`,
      `{"answer": ${right}, "reason": "given"}`,
    ],
    fail: [
      wrong,
      right.replace("36", '"36"'),
      right.replace('"cat","eel"', '"eel","cat"'),
      right.replace("}", ',"city":null}'),
      right.replace("Ada", "ada"),
      right.slice(0, -1),
      `[${right}]`,
      `${wrong} or ${right}`,
      `Answer: ${right} or ${wrong}`,
      `${wrong}\n${right}`,
      `${right}\nFinal answer: ${wrong}`,
      "Ada, 36",
    ],
  }));

it("reads lists, and keeps every digit of a long number", async () => {
  await expectScores(object("[2,3]"), {
    pass: ["They are [2, 3].", "As [1] shows:\n[2, 3]"],
    fail: ["[3, 2]"],
  });
  await expectScores(object('{"id":9007199254740993}'), {
    pass: ['{"id": 9007199254740993}'],
    fail: ['{"id": 9007199254740992}'],
  });
});
