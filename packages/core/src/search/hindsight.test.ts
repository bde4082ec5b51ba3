import { describe, expect, it } from "vitest";

import { stateSchema } from "../run/stored";
import { autoRun, failuresShown, manyCases, teachesOne } from "../testing/auto-run";
import { edit, knowsTopics, lastMessage } from "../testing/scripted-run";

const promptsOf = ({ optimizer }) => optimizer.requests.map(lastMessage);
const sectionOf = (name, prompt) => new RegExp(`<${name}>.*</${name}>`, "s").exec(prompt)?.[0] ?? "";
const blocksIn = (prompt) =>
  Array.from(prompt.matchAll(/<case id="(\d+)">\n<input>(\w+).*?<\/case>/gs), ([block, id, topic]) => ({
    ...{ id, topic, from: /<result_from>(.*)<\/result_from>/.exec(block)?.[1] },
    answer: /<answer>(.*)<\/answer>/.exec(block)[1],
  }));

/** A wrong answer names the topics that its skill knew, so a test can tell which version gave it. */
const signing = (request) => {
  const known = Array.from(request.system.matchAll(/Know (\w+)/g), ([, topic]) => topic).join("+");
  return knowsTopics(request) === "right" ? "right" : known;
};

describe("an answer that the shown text did not give", () => {
  it("is marked when the optimizer is asked again within an epoch", async () => {
    const [first, second] = promptsOf(await autoRun({ target: signing, maxEdits: 2, epochs: 1 }));
    expect(first).not.toContain("<result_from>");
    expect(new Set(blocksIn(second).map(({ answer, from }) => `${answer}: ${from}`))).toEqual(
      new Set(["apple: the text as it was before the edits of epoch 1"]),
    );
    expect(second).toMatch(/edits of epoch 1 so far.*\n.*Know birch/);
  });

  it("is marked when it is kept from an earlier epoch, and a fresh one is not", async () => {
    const run = await autoRun({ cases: manyCases(1000), target: signing, epochs: 3 });
    expect(new Set(blocksIn(promptsOf(run)[2]).map(({ answer, from }) => `${answer}: ${from}`))).toEqual(
      new Set([
        "apple: the text as it was before the edits of epoch 1",
        "apple+birch: the text as it was before the edits of epoch 2",
        "apple+birch+cedar: undefined",
      ]),
    );
    expect(stateSchema.parse(run.state).search).toEqual(run.state.search);
  });
});

it.each([
  ["within the epoch", { maxEdits: 2, epochs: 1 }],
  ["in the next epoch", { maxEdits: 1, epochs: 2 }],
])("shows a cited case that still fails %s, with the answer of the new text", async (_when, options) => {
  let stubborn = [];
  const propose = (request, call) => {
    const cited = failuresShown(lastMessage(request)).filter(({ topic }) => topic === "birch");
    if (stubborn.length === 0) stubborn = [cited[0].id, cited.at(-1).id];
    return teachesOne(request, call);
  };
  const target = (request) =>
    stubborn.some((id) => lastMessage(request).includes(`#${id}#`)) ? "still wrong" : knowsTopics(request);
  const [first, second] = promptsOf(await autoRun({ ...options, cases: manyCases(1000), propose, target }));
  expect(blocksIn(first).filter(({ topic }) => topic === "birch").length).toBeGreaterThan(5);
  expect(blocksIn(second).filter(({ topic }) => topic === "birch")).toEqual(
    stubborn.map((id) => ({ id, topic: "birch", answer: "still wrong", from: undefined })),
  );
});

describe("a rejected edit", () => {
  it("comes back from its screen with what the target answered", async () => {
    const target = (request) => (request.system.includes("birch") ? "Right!!" : knowsTopics(request));
    const rejected = sectionOf("rejected_edits", promptsOf(await autoRun({ target, epochs: 1 }))[1]);
    expect(rejected).toContain("It improved 0 of the 5 failing cases that it was tried on.");
    expect(rejected.match(/result="failed">\n<input>birch #\d+#<\/input>\n<answer>Right!!</g)).toHaveLength(
      3,
    );
  });

  it("comes back from its race with counts, and with answers to training cases only", async () => {
    const target = (request) =>
      lastMessage(request).startsWith("apple") && request.system.includes("birch")
        ? "broken"
        : knowsTopics(request);
    const cases = manyCases(400).filter(({ input, id }) => !input.startsWith("birch") || id % 16 === 1);
    const run = await autoRun({ cases, target, epochs: 2 });
    const { cases: raced, fixed, broken } = run.epochs[0].comparison;
    const rejected = sectionOf("rejected_edits", promptsOf(run)[1]);
    expect(rejected).toContain(`on ${raced} cases, it fixed ${fixed} and broke ${broken}.`);
    const shown = Array.from(rejected.matchAll(/#(\d+)#/g), ([, id]) => id);
    expect(shown.length).toBeGreaterThan(0);
    expect(run.ports.cases.train.map(({ id }) => id)).toEqual(expect.arrayContaining(shown));
    expect(promptsOf(run).join()).not.toContain("<answer>broken");
  });
});

it("keeps notes on what helped and harmed after later edits are kept", async () => {
  const propose = (request, call) =>
    call === 0
      ? JSON.stringify({
          edits: [edit("Be daring.", { op: "replace", find: "Know apple.", reason: "It is timid." })],
        })
      : teachesOne(request, call);
  const last = promptsOf(await autoRun({ propose, epochs: 2 })).at(-1);
  expect(last).not.toContain("<rejected_edits>");
  expect(sectionOf("notes", last)).toMatch(
    /result="did not fix.*Be daring.*It is timid.*result="kept".*Know birch.*Rewording the skill: 1 did not.*Adding to the skill: 1 kept/s,
  );
});

it("says of a failure that it passed before an edit", async () => {
  const { ports } = await autoRun({ epochs: 0 });
  const { id } = ports.cases.train.find(({ input }) => input.startsWith("apple"));
  const target = (request) =>
    lastMessage(request).includes(`#${id}#`) && request.system.includes("birch")
      ? "wrong"
      : knowsTopics(request);
  const cases = [...ports.cases.train.slice(0, 24), ...ports.cases.validation].map((each, index) => ({
    ...each,
    split: index < 24 ? "train" : "validation",
  }));
  const prompts = promptsOf(
    await autoRun({
      cases: [...cases, ...ports.cases.sealed.map((each) => ({ ...each, split: "sealed" }))],
      target,
      epochs: 2,
    }),
  );
  expect(prompts[1].match(/<passed_before>/g)).toHaveLength(1);
  expect(prompts[1]).toMatch(new RegExp(`#${id}#</input>(\\n.*){3}\\n<passed_before>the edits of epoch 1<`));
});

it("tells the optimizer none of this under classic", async () => {
  const target = (request) => (knowsTopics(request) === "right" ? "right" : "Long. ".repeat(200));
  const propose = (request, call) =>
    call === 1 ? JSON.stringify({ edits: [edit("Forget it.")] }) : teachesOne(request, call);
  const { optimizer } = await autoRun({ preset: "classic", cases: manyCases(8), target, propose, epochs: 3 });
  expect(lastMessage(optimizer.requests[2])).toMatchInlineSnapshot(`
    "<skill>
    Know apple.

    Know cedar.
    </skill>

    <objective>
    Make the agent answer more cases like these correctly. Keep the documents short, general and true to their purpose.
    </objective>

    <failing_cases>
    <case id="3">
    <input>daisy #3#</input>
    <score>0</score>
    <answer>Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long. Long…</answer>
    <feedback>Expected exactly "right", and nothing else.</feedback>
    </case>
    </failing_cases>

    <rejected_edits>
    Each batch was tested and did not help. Propose something else.
    <batch>
    {"op":"add","target":"skill","find":"","text":"Forget it."}
    </batch>
    </rejected_edits>

    Reply with the JSON object of edits."
  `);
});

it("remembers a bounded number of short lessons", async () => {
  const propose = (_request, call) =>
    JSON.stringify({ edits: [1, 2, 3].map((n) => edit(`Try ${call}.${n}. ${"Harder. ".repeat(100)}`)) });
  const { state } = await autoRun({ propose, maxEdits: 3, epochs: 4 });
  expect(state.search.lessons).toHaveLength(24);
  expect(JSON.stringify(state.search.lessons).length).toBeLessThan(24_000);
});
