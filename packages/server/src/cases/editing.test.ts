import { type Check, inputKey } from "@whetstone/core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

import { csvFile, messages } from "../datasets/testing/files";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { labelled, teamWith } from "./testing/team";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

const CHECKS: Check[] = [
  { grader: "judge", expectations: ["Says sorry, once"] },
  { grader: "terms", required: ["a"], expected: ["b"], oneOf: ["c", "d"], forbidden: ["e"] },
  { grader: "exact", oneOf: ["=1+1"], negate: true },
  { grader: "number", oneOf: ["-2.5"] },
  { grader: "contains", values: ["x\ny"], mode: "any", ignoreCase: false, negate: true },
  { grader: "regex", pattern: "^needle\\d+", negate: false },
  { grader: "json", schema: '{"type":"object"}', within: true },
];

describe("saving changes", () => {
  it("makes one version, with the labels and warnings of an import, and reuses no id", async () => {
    const team = await teamWith(server, messages(29));
    const cases = await team.cases();
    await team.save({
      note: "Tidy up",
      edit: [{ ...cases[1], content: { ...labelled("Message 1", "TOPIC_2"), tags: ["hard", "hard"] } }],
      remove: [cases[28]],
      add: [
        labelled("message 0", "brand new"),
        { input: "Every kind", checks: CHECKS },
        labelled("Another", "topic_0"),
      ],
    });

    const saved = await team.cases();
    expect(saved[1]).toMatchObject({ id: "2", label: "topic_2", tags: ["hard"] });
    expect(saved.slice(27).map(({ id }) => id)).toEqual(["28", "30", "31", "32"]);
    expect(saved[29]?.checks).toEqual(CHECKS);
    expect(await team.latest()).toMatchObject({
      ...{
        number: 2,
        note: "Tidy up",
        caseCount: 31,
        inFolds: true,
        labelCount: 5,
        grader: "label",
      },
      warnings: [{ code: "conflicting-expected", caseIds: ["1", "30"] }],
    });
    const where = { targetId: team.datasetId, action: "dataset.add-version" };
    const { details } = await server.app.db.auditEvent.findFirstOrThrow({ where });
    expect(details).toMatchObject({ added: 3, edited: 1, removed: 1 });

    await team.save({ remove: saved.slice(28) });
    await team.save({ add: [labelled("Later")] });
    expect((await team.cases()).at(-1)?.id).toBe("33");
  });

  it("stores weights and a threshold, keeps them through an edit, and refuses those that give no score", async () => {
    const team = await teamWith(server, messages(8));
    const pattern = { grader: "regex", pattern: "^(?!sorry)", negate: false };
    const scoring = { checks: [{ ...pattern, weight: 2.5 }, CHECKS[2]], threshold: 0.7 };
    await team.save({ add: [{ input: "Weighted", ...scoring }] });
    const added = (await team.cases()).at(-1);
    await team.save({ edit: [{ ...added, content: { ...added, input: "Reworded" } }] });
    expect((await team.cases()).at(-1)).toMatchObject({ input: "Reworded", ...scoring });

    for (const [fault, message] of [
      [{ threshold: 70 }, "from 0 to 1"],
      [{ checks: [{ ...pattern, weight: -1 }] }, "weight must be"],
      [{ checks: [{ ...pattern, weight: 0 }] }, "Every check has a weight of 0"],
      [{ checks: [{ ...pattern, pattern: "(?!" }] }, "cannot be used"],
    ]) {
      await expect(team.save({ add: [{ input: "Bad", ...scoring, ...fault }] })).rejects.toThrow(message);
    }
  });

  it("keeps a colleague's changes, and refuses to replace one", async () => {
    const team = await teamWith(server, messages(8));
    const [a, b] = await team.cases();
    await Promise.all([
      team.save({ edit: [{ ...a, content: labelled("Theirs") }] }),
      team.save({ edit: [{ ...b, content: labelled("Mine") }] }),
    ]);
    expect((await team.cases()).slice(0, 2).map(({ input }) => input)).toEqual(["Theirs", "Mine"]);

    for (const stale of [{ edit: [{ ...a, content: labelled("Late") }] }, { remove: [a] }]) {
      await expect(team.save({ ...stale, add: [labelled("Extra")] })).rejects.toThrow(
        "changed or deleted case 1 ",
      );
    }
    expect(await team.latest()).toMatchObject({ number: 3, caseCount: 8 });
  });

  it("takes a label with a full stop for the one that the dataset has", async () => {
    const team = await teamWith(server, messages(8));
    await team.save({ add: [labelled("Another", "Topic_1.")] });
    expect((await team.cases()).at(-1)).toMatchObject({ label: "topic_1" });
  });

  it("goes on saying that the file had checks which are not graded", async () => {
    const rows = ["a", "b", "c"].map((input) => `${input},contains:x,javascript:true`);
    const team = await teamWith(server, csvFile(["input,__expected1,__expected2", ...rows]));
    const asOf010 = { code: "partly-graded", message: "3 rows: The score leaves out code." };
    await server.app.db.datasetVersion.update({
      where: { id: (await team.latest()).id },
      data: { warnings: [asOf010] },
    });
    for (const gone of (await team.cases()).slice(1)) await team.save({ remove: [gone] });
    expect((await team.latest()).warnings.slice(0, 1)).toEqual([
      {
        code: "was-partly-graded",
        message: expect.stringMatching(/^In the imported file, 3 rows: The score leaves/),
      },
    ]);
  });

  it("finds a case that a new file has renumbered", async () => {
    const team = await teamWith(server, csvFile(["input,expected", "a,x", "b,y"]));
    const [a] = await team.cases();
    await team.upload(csvFile(["input,expected", "b,y", "a,x"]));
    await team.save({ remove: [a] });
    expect(await team.cases()).toMatchObject([{ input: "b" }]);
  });

  it("refuses what could not be run or changes nothing, and says why", async () => {
    const team = await teamWith(server, messages(8));
    const cases = await team.cases();
    const refusals = [
      [{ add: [labelled(" ")] }, "The input is empty"],
      [{ add: [{ input: "a", shouldTrigger: true }] }, "needs a check"],
      [{ add: [{ input: "a", checks: [{ grader: "regex", pattern: "(", negate: false }] }] }, /pattern/i],
      [{ add: [labelled("é".repeat(600_000))] }, "over the limit of 1 MB"],
      [{ remove: cases }, "leave no case"],
      [{ remove: [cases[0], cases[0]] }, "changed twice"],
      [{ edit: [{ ...cases[0], content: cases[0] }] }, "Nothing differs from version 1"],
    ];
    for (const [changes, message] of refusals) await expect(team.save(changes)).rejects.toThrow(message);
    expect((await team.latest()).number).toBe(1);
  });

  it("edits a trigger set, and takes no word of the caller's on who wrote a case", async () => {
    const team = await teamWith(server, csvFile(["query,should_trigger", "a,yes", "b,no"]));
    await expect(team.save({ add: [labelled("c")] })).rejects.toThrow("This is a trigger set");
    await team.save({ add: [{ input: "c", shouldTrigger: true, writtenBy: "me" }] });
    expect((await team.cases())[2]).not.toHaveProperty("writtenBy");
    expect((await team.latest()).shouldTriggerCount).toBe(2);
  });
});

describe("sealing through an edit", () => {
  it("keeps a reworded case sealed", async () => {
    const team = await teamWith(server, messages(151));
    const sealed = (await team.cases()).filter((each) => each.sealed);
    await team.save({
      edit: sealed.map((each) => ({ ...each, content: { ...each, input: `${each.input}!` } })),
    });
    expect((await team.cases()).filter((each) => each.sealed).map(({ id }) => id)).toEqual(
      sealed.map(({ id }) => id),
    );
  });

  it("never seals a reworded case that was trained on", async () => {
    const team = await teamWith(server, messages(149));
    const cases = await team.cases();
    const runId = await team.train(cases.map(({ input }) => input));
    await team.save({
      edit: cases.map((each) => ({ ...each, content: { ...each, input: `${each.input}!` } })),
      add: [labelled("New 1"), labelled("New 2")],
    });

    expect((await team.cases()).filter(({ sealed }) => sealed).map(({ input }) => input)).toEqual([
      "New 1",
      "New 2",
    ]);
    const where = { runId, inputKey: inputKey({ input: "Message 0!" }) };
    expect(await server.app.db.spentInput.count({ where })).toBe(1);
  });

  it("refuses an edit that would make a case both sealed and used", async () => {
    const team = await teamWith(server, csvFile(["input,expected,split", "hidden,x,test", "trained,y,"]));
    await team.train(["trained"]);
    const [hidden, trained] = await team.cases();
    const edit = (each, changes) => team.save({ edit: [{ ...each, content: { ...each, ...changes } }] });

    await expect(edit(hidden, { split: "train" })).rejects.toThrow("Case 1 is sealed, and must stay sealed");
    await expect(edit(hidden, { input: "Trained" })).rejects.toThrow("its new input is one that was used");
    await expect(edit(trained, { input: "Hidden" })).rejects.toThrow(
      "its new input belongs to a sealed case",
    );
    await expect(edit(trained, { input: "trained.", split: "sealed" })).rejects.toThrow("cannot be sealed");
    await expect(team.save({ add: [{ ...labelled("trained"), split: "sealed" }] })).rejects.toThrow(
      "cannot be sealed",
    );
  });
});

describe("browsing", () => {
  it("finds a tag by its own text in any letter case, and takes none of it for syntax", async () => {
    const team = await teamWith(server, messages(8));
    const tags = [
      "élan",
      "a.c",
      "abc",
      '") || (true',
      "\\u0041",
      "back\\",
      "(?i)[",
      "$.**",
      "bell\u0007",
      "🙂",
    ];
    const add = tags.map((tag, at) => ({ ...labelled(`Tagged ${at}`, "topic_1"), tags: [tag] }));
    const { datasetVersionId } = await team.save({ add });
    for (const tag of tags) {
      const { items } = await team.caller.datasets.cases({ datasetVersionId, search: tag.toUpperCase() });
      expect(items.map((item) => item.tags)).toEqual([[tag]]);
    }
  });

  it("filters by tag and label, and searches every kind of check but no word of ours", async () => {
    const team = await teamWith(server, messages(8));
    const tagged = { ...labelled("Tagged", "topic_1"), tags: ["hard", 'a "b"'] };
    const { datasetVersionId } = await team.save({ add: [tagged, { input: "Kinds", checks: CHECKS }] });
    const found = async (filters: object) =>
      (await team.caller.datasets.cases({ datasetVersionId, ...filters })).items.map(({ id }) => id);

    expect(await found({ label: "topic_1" })).toEqual(["2", "6", "9"]);
    expect(await found({ label: "topic_1", tag: "hard" })).toEqual(["9"]);
    expect(await found({ search: 'A "b"' })).toEqual(["9"]);
    for (const search of ["needle\\d", "sorry", "x\ny"]) expect(await found({ search })).toEqual(["10"]);
    for (const search of ["grader", "regex", "any"]) expect(await found({ search })).toEqual([]);
    expect(await team.caller.cases.facets({ datasetVersionId })).toMatchObject({
      tags: [{ value: 'a "b"', count: 1 }, { value: "hard" }],
      labels: [{ count: 2 }, { value: "topic_1", count: 3 }, { count: 2 }, { count: 2 }],
    });
  });

  it.each(["csv", "jsonl"] as const)("exports %s that imports as the same version", async (format) => {
    const team = await teamWith(server, messages(8));
    const saved = await team.save({ add: [{ input: "=SUM(A1)", checks: CHECKS, tags: ["a, b"] }] });
    const { fileName, text } = await team.caller.cases.export({ ...saved, format });
    const again = await team.upload(new File([text], fileName));

    expect(fileName).toMatch(new RegExp(`-v2\\.${format}$`));
    expect((await team.caller.cases.diff({ base: saved, ...again })).counts).toMatchObject({
      same: 9,
      added: 0,
    });
  });
});

describe("comparing versions", () => {
  const rows = (...lines: string[]) => csvFile(["input,required_terms", ...lines]);

  it("sees no change in a new order, and pairs by input, not by row number", async () => {
    const team = await teamWith(server, rows("a,1", "b,2", "b,2", "c,3", "d,4"));
    const diff = async (file: File) =>
      team.caller.cases.diff({ base: team.first, ...(await team.upload(file)) });

    expect(await diff(rows("d,4", "b,2", "c,3", "b,2", "a,1"))).toMatchObject({
      items: [],
      counts: { same: 5 },
    });
    const { counts, items } = await diff(rows("C,9", "b,2", "a,1", "f,6", "e,5"));
    expect(counts).toEqual({ same: 2, changed: 1, added: 2, removed: 2 });
    expect(items.map(({ before, after }) => `${before?.input ?? ""}>${after?.input ?? ""}`)).toEqual([
      "c>C",
      "b>",
      ">f",
      "d>",
      ">e",
    ]);
  });

  it.each([
    ["ids of 1 to n", "id,input,expected", ["1,a,x", "2,b,y", "3,c,z"], ["1,a,x", "2,reworded,w", "3,c,z"]],
    ["ids of 1 to n, in a new order", "id,input,expected", ["1,a,x", "2,b,y"], ["2,reworded,w", "1,a,x"]],
    ["no ids, and the same answer", "input,expected", ["a,x", "b,y", "c,z"], ["a,x", "reworded,y", "c,z"]],
  ])("shows a reworded case as changed in a file with %s", async (_, header, before, after) => {
    const team = await teamWith(server, csvFile([header, ...before]));
    const saved = await team.upload(csvFile([header, ...after]));
    expect(await team.caller.cases.diff({ base: team.first, ...saved })).toMatchObject({
      counts: { changed: 1, added: 0, removed: 0, same: before.length - 1 },
      items: [{ before: { input: "b" }, after: { input: "reworded" } }],
    });
  });

  it("follows a reworded case by its id, in either direction, a page at a time", async () => {
    const team = await teamWith(server, messages(8));
    const [a, b] = await team.cases();
    const add = [labelled("x"), labelled("y")];
    const saved = await team.save({ edit: [{ ...a, content: labelled("Reworded") }], remove: [b], add });
    const diff = (query: object) => team.caller.cases.diff({ base: team.first, ...saved, ...query });

    expect((await diff({ only: "changed" })).items).toMatchObject([
      { before: { id: "1" }, after: { input: "Reworded" } },
    ]);
    const page = await diff({ only: "added", limit: 1 });
    expect(await diff({ only: "added", from: page.next })).toMatchObject({
      items: [{ after: { input: "y" } }],
      next: null,
    });
    expect((await diff({ base: saved, ...team.first })).counts).toEqual({
      same: 6,
      changed: 1,
      added: 1,
      removed: 2,
    });

    const other = await team.caller.datasets.save(form({ file: messages(2), name: "other" }));
    await expect(diff({ base: other })).rejects.toThrow("different datasets");
  });
});
