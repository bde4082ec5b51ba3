import { expect, it } from "vitest";

import { progressOf, withProgress } from "./progress";

it("shows an import's progress to its own workspace only, and forgets it even after a failure", async () => {
  const saving = { stage: "saving" as const, saved: 1, cases: 2 };
  const work = withProgress("ours", "tag", async (onProgress) => {
    expect(progressOf("ours", "tag")).toEqual({ stage: "reading" });
    onProgress(saving);
    expect([progressOf("ours", "tag"), progressOf("theirs", "tag")]).toEqual([saving, null]);
    throw new Error("Refused.");
  });
  await expect(work).rejects.toThrow("Refused.");
  expect(progressOf("ours", "tag")).toBeNull();
});
