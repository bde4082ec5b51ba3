import { afterAll, beforeAll, describe, expect, it } from "vitest";

import { csvFile, messages } from "../datasets/testing/files";
import { createTestApp, type TestApp } from "../testing/harness";
import { labelled, teamWith } from "./testing/team";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

const as = (key: string, stamp = "first") => ({ identity: { key, stamp } });

describe("a save whose reply was lost", () => {
  it("is made once, whatever is added or revised before it is sent again", async () => {
    const team = await teamWith(server, messages(3));
    const [a, b, c] = await team.cases();
    const changes = {
      add: [
        { ...labelled("One"), ...as("one") },
        { ...labelled("Two"), ...as("two") },
      ],
      edit: [{ ...a, content: labelled("Edited"), ...as("a") }],
      remove: [{ ...b, ...as("b") }],
    };
    const [first, second] = await Promise.all([team.save(changes), team.save(changes)]);
    expect(second).toEqual(first);

    await team.save({
      add: [
        changes.add[0],
        { ...labelled("Two, reworded"), ...as("two", "second") },
        { ...labelled("Three"), ...as("three") },
      ],
      edit: [{ ...a, content: labelled("Edited again"), ...as("a", "second") }],
      remove: changes.remove,
    });
    const inputs = (await team.cases()).map(({ input }) => input);
    expect(inputs).toEqual(["Edited again", c.input, "One", "Two, reworded", "Three"]);
    expect((await team.latest()).number).toBe(3);
  });

  it("undoes nothing that a colleague has done to its cases since", async () => {
    const team = await teamWith(server, messages(3));
    const add = [{ ...labelled("Mine"), ...as("mine") }];
    await team.save({ add });
    await team.save({ edit: [{ ...(await team.cases())[3], content: labelled("Theirs") }] });

    await team.save({ add });
    const revised = [{ ...labelled("Mine, reworded"), ...as("mine", "second") }];
    await expect(team.save({ add: revised })).rejects.toThrow("changed or deleted case 4");
    expect((await team.cases()).slice(3)).toMatchObject([{ input: "Theirs" }]);

    const { datasetVersionId } = team.first;
    const sent = [as("mine"), as("mine", "second"), as("other")];
    expect(await team.follow(sent.map(({ identity }) => ({ ...identity, datasetVersionId })))).toMatchObject([
      { kind: "saved", number: 2 },
      { kind: "clash", present: { id: "4", input: "Theirs" } },
      { kind: "new" },
    ]);
  });
});

describe("an unsaved edit", () => {
  async function followed(before: string[], after: string[]) {
    const team = await teamWith(server, csvFile(before));
    const { datasetVersionId } = team.first;
    const seen = await team.cases();
    await team.upload(csvFile(after));
    const fates = await team.follow(
      seen.map((each) => ({ ...each, ...as(each.id).identity, datasetVersionId })),
    );
    return { team, seen, fates };
  }

  it("stays with its case when a file with no ids gains a first row", async () => {
    const { team, seen, fates } = await followed(
      ["input,expected", "a,x", "b,x", "b,x", "c,x", "d,y"],
      ["input,expected", "new,x", "other,x", "third,x", "a,x", "b,x", "b,x", "c,y"],
    );
    expect(fates).toMatchObject([
      { kind: "found", present: { id: "4" } },
      { kind: "found", present: { id: "5" } },
      { kind: "found", present: { id: "6" } },
      { kind: "clash", present: { id: "7", input: "c" } },
      { kind: "clash", present: null },
    ]);
    await team.save({ edit: [{ ...seen[1], content: labelled("Edited", "x") }] });
    expect((await team.cases()).map(({ input }) => input).join()).toBe("new,other,third,a,Edited,b,c");
  });

  it("follows a reworded case by the file's own id", async () => {
    const { fates } = await followed(["id,input,expected", "1,a,x"], ["id,input,expected", "1,reworded,y"]);
    expect(fates).toMatchObject([{ kind: "clash", present: { input: "reworded" } }]);
  });
});
