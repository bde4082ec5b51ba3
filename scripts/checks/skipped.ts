import path from "node:path";

/** A test file that was run, and how many of its tests were skipped. */
export type TestFile = { file: string; skipped: number };

const SHARED_DATA = {
  files: /(shared-data|real-skills|leave-out)\.test\.ts$/,
  phrase: "the tests that need ../shared/data",
};

const GROUPS = [
  SHARED_DATA,
  {
    files: /real-programs?\.test\.ts$/,
    phrase: "the tests of the real Claude Code and Codex (see docs/guides/develop.md)",
  },
  { files: /(through-proxy\.test|(gateway|clouds)\.spec)\.ts$/, phrase: "the tests that need tinyproxy" },
  {
    files: /workflow-lint\.test\.ts$/,
    phrase: "the check of the GitHub workflow with actionlint (see docs/guides/develop.md)",
  },
  {
    files: /(backup|install)\.process\.spec\.ts$/,
    phrase: "the tests that need Debian's postgresql package",
  },
  {
    files: /pgbouncer\.test\.ts$/,
    phrase: "the tests through PgBouncer (install Debian's pgbouncer package)",
  },
  {
    files: /inngest\.process\.spec\.ts$/,
    phrase: "the test with a real Inngest server (run `npm test -- inngest`)",
  },
];

/** Names each group that has a skipped test. Skipped tests outside the known groups are named by their file. */
export function describeSkipped(files: TestFile[], { hasSharedData = true } = {}): string[] {
  const phrases = files.flatMap(({ file, skipped }) => {
    const group = GROUPS.find((each) => each.files.test(file));
    if (group === SHARED_DATA) {
      // Some of these files make one test for each data file, so without the data they report no skip.
      if (!hasSharedData) return [group.phrase];
    } else if (group && skipped > 0) return [group.phrase];
    return skipped > 0 ? [`${skipped} ${skipped === 1 ? "test" : "tests"} in ${path.basename(file)}`] : [];
  });
  return [...new Set(phrases)];
}
