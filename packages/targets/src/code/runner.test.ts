import { CheckError, type CodeCheck, type Episode, type Sandbox } from "@whetstone/core";
import { chooseSandbox, openSandbox } from "@whetstone/sandbox";
import { beforeAll, describe, expect, it } from "vitest";

import { codeRunner } from "./runner";

const REPLY = `{"total": 12, "note": "a;b é😀 '''\\"\\"\\" \${1}"}`;
const episode: Episode = {
  output: `<think>Hm.</think>${REPLY}`,
  stop: "finished",
  usage: { inputTokens: 1, outputTokens: 1 },
};
const given = (more: object = {}) =>
  JSON.stringify({ test: { vars: { total: 12 } }, config: { most: 20 }, ...more });

type Written = Partial<CodeCheck> & { source: string };
const js = (source: string, more?: object, negate?: true): Written => ({
  language: "javascript",
  source,
  given: given(more),
  negate,
});
const py = (source: string, more?: object): Written => ({ language: "python", source, given: given(more) });

function grade(sandbox: Sandbox, written: Written, done = episode) {
  const check: CodeCheck = { grader: "code", runner: "promptfoo", language: "python", ...written };
  return codeRunner(sandbox)(
    check,
    { id: "1", input: "Add it up.", checks: [check] },
    done,
    new AbortController().signal,
  );
}

const hasBubblewrap = (await chooseSandbox("auto")) === "bubblewrap";

describe.each(["bubblewrap", "portable"] as const)(
  "a check's code in the %s sandbox",
  { timeout: 60_000 },
  (name) => {
    if (name === "bubblewrap" && !hasBubblewrap) return void it.skip("needs bwrap");
    let sandbox: Sandbox;
    beforeAll(async () => {
      sandbox = await openSandbox({ name });
    });

    it.each<[Written, number]>([
      [js("const { note } = JSON.parse(output); note.startsWith('a;b é😀');"), 1],
      [
        js(
          "sum = JSON.parse(output).total;\nreturn sum === context.vars.total && context.prompt === 'Add it up.';",
        ),
        1,
      ],
      [
        js("exports.half = async (output, { config }) => JSON.parse(output).total / config.most;", {
          entry: "half",
        }),
        0.6,
      ],
      [
        js("export default () => ({ pass: false, score: 0.25, reason: 'Short.' });", { entry: "default" }),
        0.25,
      ],
      [js("JSON.parse(output).lines.length > 0", {}, true), 0],
      [py("json.loads(output)['total'] / context['config']['most'] if 'é😀' in output else 0"), 0.6],
      [
        py(
          'def get_assert(output, context):\n    print(\'{"kind": "returned", "value": true}\')\n    return int(output)',
          { entry: "get_assert" },
        ),
        0,
      ],
    ])("scores %j as promptfoo does", async (written, score) => {
      expect(await grade(sandbox, written)).toMatchObject({ score });
    });

    it.each([
      js("output.includes("),
      js("require('left-pad')(output)"),
      py("import a_missing_module\nreturn True"),
    ])("cannot decide when %j is broken", (written) =>
      expect(grade(sandbox, written)).rejects.toThrow(CheckError),
    );

    it("gives waza's expressions its variables, under Copilot's names", async () => {
      const transcript = [
        { kind: "assistant", text: "Looking." },
        { kind: "tool", name: "Read", input: { file_path: "a.txt" }, result: "", failed: false },
        { kind: "assistant", text: "No error." },
      ];
      const score = async (source: string, language: CodeCheck["language"]) =>
        (await grade(sandbox, { runner: "waza", language, source }, { ...episode, transcript })).score;
      const all =
        "all(w in output for w in ['Looking', 'No']) and len(errors) == 1 and tool_calls[0]['arguments']['path'] == 'a.txt'";
      expect(await score(all, "python")).toBe(1);
      expect(await score("tool_calls[0].name === 'view' && !outcome.done", "javascript")).toBe(1);
    });
  },
);

describe.skipIf(!hasBubblewrap)("what a check returns", () => {
  it.each<[Written, object]>([
    [js("0.7", { threshold: 0.5 }), { score: 0.7, passed: true }],
    [js("0.3", { threshold: 0.5 }), { score: 0.3, passed: false }],
    [js("0.3", { threshold: 0.5 }, true), { score: 1 }],
    [js("output.length"), { score: 1, passed: true }],
    [js("output.match(/total/)"), { score: 0, feedback: expect.stringContaining("not a boolean") }],
    [py("'True'"), { score: 1 }],
    [
      py("{'pass_': True, 'score': 0.4, 'reason': 'Thin.'}", { threshold: 0.5 }),
      { score: 0.4, passed: false },
    ],
    [
      { runner: "waza", source: "sum([1])" },
      { score: 0, feedback: expect.stringContaining("NameError") },
    ],
  ])("is read from %j", async (written, graded) => {
    expect(await grade(await openSandbox({ name: "bubblewrap" }), written)).toMatchObject(graded);
  });
});
