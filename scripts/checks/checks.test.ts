import { describe, expect, it, vi } from "vitest";

import { chooseChecks, NAMES } from "./checks";
import { getBrowser } from "./get-browser";
import { describeSkipped } from "./skipped";
import { summary } from "./summary";

describe("choosing checks", () => {
  it("runs the quick checks first, and the Inngest spec only in its own check", () => {
    const checks = chooseChecks(undefined, []);
    expect(checks.map(({ name }) => name).join(" ")).toBe("lint unused layers types unit e2e inngest");
    expect(checks.flatMap(({ args }) => args)).toEqual(["--grep-invert=inngest.process.spec"]);
  });

  it.each(["core", "cli", "scripts"])("runs the tests of %s alone, with further arguments", (name) => {
    expect(chooseChecks(name, ["hash", "-t", "two words"])).toMatchObject([
      { name, args: [`--project=${name}`, "hash", "-t", "two words"] },
    ]);
  });

  it("passes arguments on to one check, and knows no other names", () => {
    expect(chooseChecks("e2e", ["faults"])).toMatchObject([{ name: "e2e", args: ["faults"] }]);
    expect(chooseChecks("constructor", [])).toEqual([]);
  });

  it("has no package with the name of a check or of another package", () => {
    expect([...new Set(NAMES)]).toEqual(NAMES);
  });
});

describe("getting a browser", () => {
  it.each([
    ["installs nothing beside a browser", true, "already", [], true],
    ["takes Debian's package as root", true, "apt-get", ["apt-get"], true],
    ["downloads when the package cannot be had", true, "playwright", ["apt-get", "playwright"], true],
    ["only downloads for anyone else", false, "playwright", ["playwright"], true],
    ["says when every way has failed", true, "none", ["apt-get", "playwright"], false],
  ])("%s", async (_, isRootOnDebian, source, expectedTries, expected) => {
    using _quiet = vi.spyOn(console, "error").mockImplementation(() => undefined);
    const tried: string[] = [];
    const found = await getBrowser({
      isRootOnDebian,
      findBrowser: () => (source === "already" || tried.includes(source) ? "/bin/chromium" : undefined),
      async run(command) {
        if (command.includes("install")) tried.push(command.includes("apt-get") ? "apt-get" : command[0]);
        return command.includes(source);
      },
    });
    expect({ tried, found }).toEqual({ tried: expectedTries, found: expected });
  });
});

describe("naming what was skipped", () => {
  it("names each group once, and any other skipped test by its file", () => {
    const files = [
      { file: "backup.process.spec.ts", skipped: 1 },
      { file: "install.process.spec.ts", skipped: 1 },
      { file: "inngest.process.spec.ts", skipped: 0 },
      { file: "/a/real-program.test.ts", skipped: 20 },
      { file: "/a/new.test.ts", skipped: 2 },
      { file: "/a/leave-out.test.ts", skipped: 1 },
      { file: "/a/whole.test.ts", skipped: 0 },
    ];
    expect(describeSkipped(files)).toEqual([
      "the tests that need Debian's postgresql package",
      "the tests of the real Claude Code and Codex (see docs/guides/develop.md)",
      "2 tests in new.test.ts",
      "1 test in leave-out.test.ts",
    ]);
  });

  it("names the shared data when it is missing, even where a file reports no skip", () => {
    const files = [{ file: "/a/real-skills.test.ts", skipped: 0 }];
    expect(describeSkipped(files, { hasSharedData: false })).toEqual(["the tests that need ../shared/data"]);
    expect(describeSkipped(files, { hasSharedData: true })).toEqual([]);
    expect(describeSkipped([{ file: "/a/hash.test.ts", skipped: 0 }], { hasSharedData: false })).toEqual([]);
  });
});

describe("the summary", () => {
  const result = (name, passed, skipped = []) => ({ name, passed, skipped, seconds: 61.3 });

  it("gives each check's time, and a bare Passed only when nothing was skipped", () => {
    expect(summary([result("lint", true), result("unit", true)])).toBe(
      "lint         61 s\nunit         61 s\nin all      123 s\n\nPassed.",
    );
  });

  it.each([
    [true, "Passed. Skipped: the data; the browser tests; Inngest."],
    [false, "Failed: e2e. Skipped: the data; the browser tests; Inngest."],
  ])("ends with every skipped group", (passed, line) => {
    const results = [
      result("unit", true, ["the data"]),
      result("e2e", passed, ["the browser tests", "Inngest"]),
    ];
    expect(summary(results).split("\n").at(-1)).toBe(line);
  });
});
