import { writeZip } from "@whetstone/formats/package";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../../testing/harness";
import { form } from "../../uploads/testing/form";
import { reviewTeam } from "../testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const refused = (words: RegExp) => ({ code: "CONFLICT", message: expect.stringMatching(words) });

it("shows a run's edits with their reasons, and is untested after a change until it is measured again", async () => {
  const { author, reviewer, start, measure, approve, live } = await reviewTeam(test);
  const run = await start({ tuning: { preset: "auto" } });
  const kept = (await run.finish()).epochs.filter(({ outcome }) => outcome === "kept");
  const { reviewNumber } = await author.reviews.request({ runNumber: run.runNumber });
  const review = { reviewNumber };
  expect(await author.reviews.request({ runNumber: run.runNumber })).toEqual({
    reviewNumber,
    created: false,
  });

  const whole = await reviewer.reviews.get(review);
  const applied = kept.flatMap(({ epoch, applied }) => applied.map((edit) => ({ ...edit, epoch })));
  // The run added its rules one below the other, so they are one card.
  expect(whole.edits).toMatchObject([
    {
      before: "",
      after: applied.map(({ text }) => `${text}\n`).join(""),
      place: { line: whole.texts.skill.split("\n").indexOf(applied[0].text) + 1, heading: "Rules" },
      notes: applied.map(({ epoch, reason, cases }) => ({
        source: { kind: "run", epoch, reason, caseIds: cases },
      })),
    },
  ]);

  const withoutFirst = whole.texts.skill.replace(`${applied[0].text}\n`, "");
  await reviewer.reviews.touchUp({ ...review, skill: withoutFirst });
  const fewer = await reviewer.reviews.get(review);
  expect(fewer.edits[0].notes).toHaveLength(applied.length - 1);
  expect(fewer.earlier).toMatchObject([
    { after: `${applied[0].text}\n`, sources: [{ reason: applied[0].reason }], inText: false },
    { before: `${applied[0].text}\n`, sources: [{ kind: "touch-up" }], inText: true },
  ]);
  expect(fewer.checks.verdict).toMatchObject({ state: "warning", verdict: "untested", decisive: null });
  await expect(reviewer.reviews.approve({ ...review, stamp: fewer.stamp })).rejects.toMatchObject(
    refused(/tick the verdict/),
  );

  // Of the 50 cases, the run that made the edits used all but the 10 sealed ones.
  const runNumber = await measure(review, true);
  const measured = await reviewer.reviews.get(review);
  expect(measured.checks.verdict.decisive).toMatchObject({
    runNumber,
    paired: { cases: 10 },
    openedBefore: 1,
  });
  expect(measured.stamp).not.toBe(fewer.stamp);

  await reviewer.reviews.touchUp({ ...review, skill: whole.texts.skill });
  expect((await reviewer.reviews.get(review)).checks.verdict.decisive.runNumber).toBe(run.runNumber);
  await reviewer.reviews.touchUp({ ...review, skill: withoutFirst });
  await approve(review);
  expect((await live()).text.replaceAll("\r\n", "\n")).toBe(fewer.texts.skill);
});

it("knows a run's best that was pasted in by hand, and never measures it on the cases that made it", async () => {
  const { reviewer, start, propose, measure, author, approve, live, save } = await reviewTeam(test);
  const run = await start({ tuning: { preset: "auto" } });
  const { epochs } = await run.finish();
  const rules = epochs.flatMap(({ outcome, applied }) => (outcome === "kept" ? applied : []));
  const review = await propose((text) => `${text}${rules.map(({ text }) => `${text}\n`).join("")}`);

  const runNumber = await measure(review, true);
  const measured = await reviewer.reviews.get(review);
  expect(measured.checks.verdict.decisive).toMatchObject({ runNumber, paired: { cases: 10 } });
  expect(measured.edits[0].notes.map(({ source }) => source.kind)).toEqual(rules.map(() => "run"));

  // The same documents again, under other frontmatter, are not the run's work a second time.
  await approve(review);
  const skillVersionId = await save((text) => text.replace("name:", "team: desk\nname:"), (await live()).id);
  const { reviewNumber } = await author.reviews.request({ skillVersionId });
  expect(await reviewer.reviews.get({ reviewNumber })).toMatchObject({ runNumber: null, edits: [{}] });
});

it("gives another candidate of a run none of the best's verdict", async () => {
  const { author, start } = await reviewTeam(test);
  const run = await start({ tuning: { preset: "auto" } });
  const { epochs, best } = await run.finish();
  const other = epochs.flatMap(({ attempts }) => attempts).find(({ number }) => number !== best);
  const { reviewNumber } = await author.reviews.request({
    runNumber: run.runNumber,
    candidate: other.number,
  });
  const { edits, checks } = await author.reviews.get({ reviewNumber });
  expect(edits.flatMap(({ notes }) => notes)).toHaveLength(other.edits.length);
  expect(checks.verdict).toMatchObject({ verdict: "untested", decisive: null });
});

it("offers no approval of the same bytes", async () => {
  const { author, firstId, start, propose, approve } = await reviewTeam(test);
  await expect(author.reviews.request({ skillVersionId: firstId })).rejects.toMatchObject(
    refused(/unchanged/),
  );
  const run = await start({ tuning: { epochs: 0 } });
  await run.finish();
  await expect(author.reviews.request({ runNumber: run.runNumber })).rejects.toMatchObject(
    refused(/nothing to review/),
  );

  const review = await propose((text) => `${text}Be brief.\n`);
  await author.reviews.tick({ ...review, edit: 1, ticked: false });
  expect((await author.reviews.get(review)).checks.verdict).toMatchObject({
    verdict: "unchanged",
    decisive: null,
  });
  await expect(approve(review)).rejects.toMatchObject(refused(/nothing to approve/));
});

it("lists the cases that broke, and lets a worse version through only with a tick for each warning", async () => {
  const { reviewer, job, propose, measure, live } = await reviewTeam(test);
  const review = await propose((text) => text.replace("answer billing", "answer nobody"));
  await measure(review, true);
  const { checks, stamp } = await reviewer.reviews.get(review);
  const billing = job.cases.filter(({ text }) => /\binvoice\b/i.test(text)).map(({ text }) => text);
  expect(checks.verdict.verdict).toBe("worse");
  expect(checks.regressions.found).toMatchObject({ broken: billing.length, fixed: 0, cases: 50 });
  expect(checks.regressions.found.listed.map(({ input }) => input)).toEqual(billing);

  await expect(
    reviewer.reviews.approve({ ...review, stamp, acknowledged: ["verdict"] }),
  ).rejects.toMatchObject(refused(/the broken cases/));
  await reviewer.reviews.approve({
    ...review,
    stamp,
    acknowledged: ["verdict", "theseCases", "regressions"],
  });
  expect((await live()).number).toBe(2);
});

it("lets what earlier grading rules found count against a text, and never for it", async () => {
  const { author, reviewer, workspaceId, start, propose, measure } = await reviewTeam(test);
  const run = await start({ tuning: { preset: "auto" } });
  await run.finish();
  const good = await author.reviews.request({ runNumber: run.runNumber });
  const bad = await propose((text) => text.replace("answer billing", "answer nobody"));
  const worseRun = await measure(bad, true);
  const checksOf = async ({ reviewNumber }) => (await reviewer.reviews.get({ reviewNumber })).checks;
  expect((await checksOf(good)).verdict).toMatchObject({ state: "passed", verdict: "improved" });

  await test.app.db.run.updateMany({ where: { workspaceId }, data: { rules: 1 } });

  const caveats = [expect.stringMatching(/only under earlier grading rules.*Measure it again/)];
  expect(await checksOf(good)).toMatchObject({
    verdict: { state: "warning", verdict: "untested", caveats, runs: [{ rules: 1, verdict: "improved" }] },
    regressions: { state: "unknown" },
  });
  expect(await checksOf(bad)).toMatchObject({
    verdict: { state: "warning", verdict: "worse", caveats, decisive: { runNumber: worseRun, rules: 1 } },
    regressions: { state: "warning", found: { rules: 1 } },
  });

  const [goodAgain, badAgain] = [
    await measure({ reviewNumber: good.reviewNumber }, true),
    await measure(bad, true),
  ];
  expect((await checksOf(good)).verdict).toMatchObject({
    state: "passed",
    decisive: { runNumber: goodAgain },
  });
  expect((await checksOf(bad)).verdict).toMatchObject({
    decisive: { runNumber: badAgain },
    caveats: [`Run ${worseRun} found this same text worse, under earlier grading rules.`],
  });
});

it("still lists the cases that broke after a later run in which fewer did", async () => {
  const { author, reviewer, job, propose, measure } = await reviewTeam(test);
  const review = await propose((text) => text.replace("answer billing", "answer nobody"));
  const runNumber = await measure(review, true);
  const csv = job.csv.replace(/^.*invoice.*\n/gim, "");
  const others = await author.datasets.save(form({ name: "others", file: new File([csv], "others.csv") }));
  const later = await measure(review, true, others.datasetVersionId);

  const { verdict, regressions } = (await reviewer.reviews.get(review)).checks;
  expect(verdict.decisive).toMatchObject({ runNumber: later, paired: { cases: 40 } });
  expect(regressions).toMatchObject({ state: "warning", found: { runNumber, broken: 10 } });
});

it("names a change to other frontmatter beside a tested one, and an earlier rejection", async () => {
  const { reviewer, reviewerName, propose, measure } = await reviewTeam(test);
  const change = (text) => `${text.replace("description:", "allowed-tools: Bash\ndescription:")}Be brief.\n`;
  await reviewer.reviews.reject({ ...(await propose(change)), note: "No shell." });
  const again = await propose(change);
  await measure(again);
  expect((await reviewer.reviews.get(again)).checks.verdict.caveats).toEqual([
    `${reviewerName} rejected this same text in review 1: “No shell.”`,
    expect.stringContaining("Other keys of the frontmatter"),
  ]);
});

it("finds cases in a file that is added beside the skill, and names one that is too large to search", async () => {
  const { author, reviewer, job, skillId, start } = await reviewTeam(test);
  await start({ method: null });
  async function copiedIn(path: string, text: string) {
    const zip = writeZip([
      { path: "SKILL.md", bytes: Buffer.from(job.skill) },
      { path, bytes: Buffer.from(text) },
    ]);
    const { skillVersionId } = await author.skills.addVersion(
      form({ skillId, file: new File([zip], "a.zip") }),
    );
    return (await reviewer.reviews.get(await author.reviews.request({ skillVersionId }))).checks.copiedText;
  }

  const copied = await copiedIn("references/examples.csv", job.csv);
  const long = job.cases.filter(({ text }) => text.split(" ").length >= 5);
  expect(copied).toMatchObject({ state: "warning", count: long.length });
  expect(copied.copies[0]).toMatchObject({ file: "references/examples.csv", caseId: "1" });
  expect(await copiedIn("notes.md", "Be brief.")).toMatchObject({ state: "passed" });
  expect(await copiedIn("references/all.csv", job.csv.repeat(500))).toMatchObject({
    state: "unknown",
    unread: ["references/all.csv"],
  });
});

it("flags eight words in a row from a case, names the case, and needs a tick for it", async () => {
  const { reviewer, job, start, propose } = await reviewTeam(test);
  await start({ method: null });
  const index = job.cases.findIndex(({ text }) => text.split(" ").length >= 8);
  const review = await propose((text) => `${text}For example: "${job.cases[index].text}"\n`);
  const { checks, stamp } = await reviewer.reviews.get(review);
  expect(checks.copiedText).toMatchObject({ state: "warning", cases: 50 });
  expect(checks.copiedText.copies).toContainEqual(
    expect.objectContaining({
      caseId: String(index + 1),
      edits: [1],
      dataset: expect.objectContaining({ name: "messages" }),
    }),
  );
  await expect(
    reviewer.reviews.approve({ ...review, stamp, acknowledged: ["verdict"] }),
  ).rejects.toMatchObject(refused(/copied from cases/));
});

it("shows a removed rule first, and blocks its removal when it is protected", async () => {
  const { reviewer, propose, approve, live } = await reviewTeam(test);
  const RULE = "Ask before issuing a refund.\n";
  const KEPT = `<!-- whetstone:keep -->\n${RULE}<!-- /whetstone:keep -->\n`;
  await approve(await propose((text) => `${text}\n${KEPT}`));

  const dropped = await propose((text) => text.replace(RULE, ""), (await live()).id);
  expect((await reviewer.reviews.get(dropped)).checks.protection).toMatchObject({
    state: "blocked",
    touched: [RULE.trim()],
  });
  await expect(approve(dropped)).rejects.toMatchObject(refused(/protected section/));
  const sneaked = await propose(
    (text) => text.replace(KEPT, RULE.replace("Ask", "Never ask")),
    (await live()).id,
  );
  await expect(approve(sneaked)).rejects.toMatchObject(refused(/protected section/));

  const lifted = await propose((text) => text.replace(KEPT, RULE), (await live()).id);
  expect((await reviewer.reviews.get(lifted)).checks.protection.state).toBe("warning");
  await approve(lifted);
  const review = await propose((text) => text.replace(RULE, ""), (await live()).id);
  const { checks, stamp } = await reviewer.reviews.get(review);
  expect(checks.removedRules).toEqual({ state: "warning", count: 1, rules: [RULE.trim()] });
  await expect(
    reviewer.reviews.approve({ ...review, stamp, acknowledged: ["verdict"] }),
  ).rejects.toMatchObject(refused(/removed rules/));
});

it("says that a task set did not test a new description, and lets a change to the frontmatter alone be approved", async () => {
  const { reviewer, propose, measure, approve } = await reviewTeam(test);
  const described = await propose((text) => text.replace("Routes a", "Sends a"));
  await measure(described);
  expect((await reviewer.reviews.get(described)).checks.verdict.caveats).toEqual([
    expect.stringContaining("measure it on a trigger set"),
  ]);

  const keyed = await propose((text) => text.replace("description:", "team: billing\ndescription:"));
  expect((await reviewer.reviews.get(keyed)).checks.verdict).toMatchObject({
    state: "warning",
    verdict: "untested",
  });
  expect((await approve(keyed)).liveVersion).toBe(3);
});
