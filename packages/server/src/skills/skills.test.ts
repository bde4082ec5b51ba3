import { LIMITS } from "@whetstone/core";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { addSkillVersion } from "./versions";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

const skillText = (name = "triage", body = "Sort the mail.") =>
  `---\nname: ${name}\ndescription: Sorts mail.\n---\n\n# Triage\n\n${body}\n`;
const asFile = (content: string | Uint8Array<ArrayBuffer>) => new File([content], "SKILL.md");
const fromWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

async function withSkill(fields: Record<string, string | File> = { text: skillText() }) {
  const { actor, caller } = await server.signUp();
  const { skillId, skillVersionId } = await caller.skills.create(form(fields));
  const stored = async (id: string) =>
    Buffer.from((await caller.skills.version({ skillVersionId: id })).base64, "base64").toString();
  return { actor, skills: caller.skills, skillId, firstId: skillVersionId, stored };
}

async function auditOf(targetId: string) {
  const events = await server.app.db.auditEvent.findMany({ where: { targetId }, orderBy: { id: "asc" } });
  return events.map(({ action }) => action);
}

it("keeps an upload's exact bytes, and makes only the first version live", async () => {
  const { skills, skillId, firstId, stored } = await withSkill({ file: asFile(fromWindows(skillText())) });
  await skills.addVersion(
    form({ skillId, file: asFile(skillText("triage", "Bills first.")), note: "Bills" }),
  );

  expect(await stored(firstId)).toBe(fromWindows(skillText()));
  expect(await skills.version({ skillVersionId: firstId })).toMatchObject({
    text: skillText(),
    guidance: null,
  });
  expect((await skills.list()).items).toMatchObject([
    {
      name: "triage",
      description: "Sorts mail.",
      versionCount: 2,
      live: { id: firstId, number: 1 },
      latest: { number: 2, live: false, parentId: firstId, note: "Bills" },
    },
  ]);
  expect(await auditOf(skillId)).toEqual(["skill.create", "skill.add-version"]);
});

it("keeps the BOM and line ends of a version that is edited", async () => {
  const { skills, skillId, firstId, stored } = await withSkill({ file: asFile(fromWindows(skillText())) });
  const text = skillText("triage", "Sort the mail.\nBills first.");
  const edited = await skills.addVersion(form({ skillId, skillVersionId: firstId, text }));

  expect(await stored(edited.skillVersionId)).toBe(fromWindows(text));
  expect(await stored(firstId)).toBe(fromWindows(skillText()));
});

it("stores typed text with LF, though a browser's form sends CRLF", async () => {
  const text = skillText().replaceAll("\n", "\r\n");
  const { skills, firstId, stored } = await withSkill({ text, guidance: "Be brief.\r\nBe kind." });

  expect(await stored(firstId)).toBe(skillText());
  expect((await skills.version({ skillVersionId: firstId })).guidance).toBe("Be brief.\nBe kind.");
});

it("names the version that already has the same content, and writes nothing", async () => {
  const { skills, skillId, firstId } = await withSkill();
  await skills.addVersion(form({ skillId, text: skillText("triage", "Other.") }));

  const again = await skills.addVersion(form({ skillId, text: skillText(), note: "Again" }));
  expect(again).toEqual({ skillId, skillVersionId: firstId, number: 1, created: false });
  expect(await auditOf(skillId)).toHaveLength(2);
});

it("carries guidance over when it is left out, and drops it when it is blank", async () => {
  const { skills, skillId } = await withSkill({ text: skillText(), guidance: "Be brief." });
  const kept = await skills.addVersion(form({ skillId, text: skillText("triage", "Other.") }));
  const dropped = await skills.addVersion(form({ skillId, guidance: " " }));

  expect((await skills.version(kept)).guidance).toBe("Be brief.");
  expect(await skills.version(dropped)).toMatchObject({
    guidance: null,
    text: skillText("triage", "Other."),
  });
});

it("gives saves that race distinct numbers, and one winner for a name", async () => {
  const { skills, skillId } = await withSkill();
  const saves = [1, 2, 3, 4, 5].map((n) =>
    skills.addVersion(form({ skillId, text: skillText("triage", `${n}`) })),
  );
  expect((await Promise.all(saves)).map(({ number }) => number).sort()).toEqual([2, 3, 4, 5, 6]);

  const creates = [1, 2, 3].map(() => skills.create(form({ text: skillText("twin") })));
  const outcomes = await Promise.all(
    creates.map((create) =>
      create.then(
        () => "saved",
        ({ code }) => code,
      ),
    ),
  );
  expect(outcomes.sort()).toEqual(["CONFLICT", "CONFLICT", "saved"]);
});

it("previews a taken name as that skill, in its own workspace only", async () => {
  const { skills, skillId } = await withSkill();
  const other = await server.signUp();

  expect((await skills.preview(form({ text: skillText() }))).existing).toEqual({
    id: skillId,
    name: "triage",
  });
  expect((await other.caller.skills.preview(form({ text: skillText() }))).existing).toBeNull();
  const renamed = await skills.preview(form({ skillId, text: skillText("billing") }));
  expect(renamed.warnings[0]?.message).toContain('a version of "triage"');
});

it("saves a skill that has warnings, once it has a name", async () => {
  const { skills } = (await server.signUp()).caller;
  const text = "Just instructions.";

  expect((await skills.preview(form({ text }))).warnings).not.toEqual([]);
  await expect(skills.create(form({ text }))).rejects.toThrow("has no name");
  expect((await skills.get(await skills.create(form({ text, name: " plain " })))).name).toBe("plain");
});

it("offers to quote a description, and saving the offer changes only that value", async () => {
  const withValue = (value: string) => fromWindows(skillText().replace("Sorts mail.", value));
  const { skills, skillId, firstId, stored } = await withSkill({ file: asFile(withValue("Sorts: bills")) });
  const { text } = await skills.version({ skillVersionId: firstId });
  const { warnings } = await skills.preview(form({ skillId, text }));
  const quoted = await skills.addVersion(
    form({ skillId, skillVersionId: firstId, text: warnings[0]?.quotedText ?? "" }),
  );

  expect(await stored(quoted.skillVersionId)).toBe(withValue("'Sorts: bills'"));
  expect((await skills.version({ skillVersionId: quoted.skillVersionId })).warnings).toEqual([]);
});

it("refuses a parent from another skill", async () => {
  const { actor, skillId } = await withSkill();
  const other = await withSkill();
  const version = {
    skillId,
    parentId: other.firstId,
    bytes: Buffer.from("New."),
    guidance: null,
    note: null,
  };

  await expect(server.app.db.$transaction((tx) => addSkillVersion(tx, actor, version))).rejects.toThrow(
    "no such skill version",
  );
});

it.each([
  ["nothing", {}, "is empty"],
  ["an empty file", { file: asFile("") }, "is empty"],
  ["too large a file", { file: asFile("a".repeat(LIMITS.skillBytes + 1)) }, "limit of 1 MB"],
  ["too much text", { text: skillText("big", "é".repeat(LIMITS.skillBytes / 2)) }, "1 MB"],
  ["too much guidance", { text: skillText(), guidance: "é".repeat(LIMITS.skillBytes / 2 + 1) }, "1 MB"],
  ["too long a name", { text: skillText("n".repeat(3000)) }, "200 characters"],
  ["NUL in the text", { text: skillText("a", "b\0") }, "NUL"],
  ["NUL in the guidance", { text: skillText(), guidance: "\0" }, "NUL"],
  ["NUL in the note", { text: skillText(), note: "\0" }, "NUL"],
  ["NUL in the name", { text: "Hello.", name: "\0" }, "NUL"],
])("refuses %s with its cause, and saves nothing", async (_what, fields, cause) => {
  const { skills } = (await server.signUp()).caller;

  await expect(skills.create(form(fields))).rejects.toMatchObject({
    code: "BAD_REQUEST",
    message: expect.stringContaining(cause),
  });
  expect((await skills.list()).items).toEqual([]);
});

it("copes with NUL that YAML spells out, or that is in an id", async () => {
  const { skills, skillId } = await withSkill({
    text: '---\nname: "a\\0b"\ndescription: "c\\0d"\n---\nGo.\n',
  });

  expect(await skills.get({ skillId })).toMatchObject({ name: "a\uFFFDb", description: "c\uFFFDd" });
  await expect(skills.get({ skillId: "\0" })).rejects.toMatchObject({ code: "NOT_FOUND" });
});

it("pages skills by name", async () => {
  const { skills } = (await server.signUp()).caller;
  for (const name of ["c", "a", "b"]) await skills.create(form({ text: skillText(name) }));

  const first = await skills.list({ limit: 2 });
  const second = await skills.list({ limit: 2, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(["a", "b", "c"]);
  expect(second.nextCursor).toBeNull();
});
