import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const CSV = "input,__expected1,__expected2\na,contains:x,\nb,contains:x,ruby:true";

async function imported(fields = {}) {
  const { caller } = await test.signUp();
  const { datasetVersionId } = await caller.datasets.save(
    form({ name: "cases", file: new File([CSV], "cases.csv"), ...fields }),
  );
  return {
    plan: () => caller.runs.plan({ datasetVersionId, method: null }),
    storeWarning: (code: string, message: string) =>
      test.app.db.datasetVersion.update({
        where: { id: datasetVersionId },
        data: { warnings: [{ code, message }] },
      }),
  };
}

it("says in the plan that a case is left out, or that its unsupported checks were skipped", async () => {
  expect(await (await imported()).plan()).toMatchObject({
    leftOut: 1,
    warnings: [expect.stringContaining("code other than")],
  });
  const skipped = await imported({ skipUnsupportedChecks: "true" });
  expect(await skipped.plan()).toMatchObject({
    leftOut: 0,
    warnings: [expect.stringContaining("only part of their checks")],
  });
});

it("warns of what 0.1.0 dropped from some cases, and refuses a dataset in which it was dropped from all", async () => {
  const { plan, storeWarning } = await imported({ skipUnsupportedChecks: "true" });
  await storeWarning("unused-columns", "Columns not used: “setup”, “timeout”.");
  expect((await plan()).warnings).toEqual([expect.stringMatching(/“setup”.*Import its file again/)]);
  await storeWarning("partly-graded", "2 rows: The score leaves out what Whetstone cannot grade: code.");
  await expect(plan()).rejects.toThrow("every case of this dataset");
});
