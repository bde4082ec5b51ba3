import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { describe, expect, it } from "vitest";

import { evaluate, type RunEvent, resume } from "..";
import { committed, skillFiles, skillText, suiteText } from "../testing/checked-garden";
import { rows } from "../testing/garden";
import { scratchRepository } from "../testing/scratch-repository";
import { parseConfig } from "./parse";
import { readConfig } from "./read";

const parse = (text: string) => parseConfig(Buffer.from(text), "whetstone.yaml");
const price = (model: string, output: number) => `prices:\n  ${model}: { input: 0, output: ${output} }\n`;

describe("reading whetstone.yaml", () => {
  it.each([
    ["seed: 1\nmodle: openai/a", "line 2: There is no key “modle”. Did you mean “model”?"],
    ["maxCost: 1", "Did you mean “max-cost”?"],
    ["prices:\n  openai/a:\n    input: 1\n    output: 2\n    cache_read: 1", /line 5: .*“cache-read”\?/],
    ["floors:\n  ash: 0.5\n  fir: 80%", "line 3: floors: fir: Give a score from 0 to 1"],
    ["repeats: 0\ntime-limit: 7201", /line 1: repeats: .*\n.*line 2: time-limit: .*7,200 seconds/],
    ["floor: 1\nfloor: 0", "line 2: This key is given twice"],
    ["skip:\n  - *.draft", "Put quotes around a pattern"],
    ["skip:\n  - !kept/", /line 2: .*put quotes/],
    ['floor: "0.8"', "without quotes"],
    ["seed: 1\nfloor:\u00A00.8", "line 2: YAML cannot read the no-break space"],
    ["- model", "line 1: The file must be lines of keys and values"],
    ["baseUrl: http://127.0.0.1:1", /where a key is sent.*use the flag --base-url\./],
    ...["server", "plugin", "mount"].map((key) => [`${key}: x`, `use the flag --${key}.`]),
    ["OPENAI_API_KEY: sk-1", /^(?!.*sk-1).*holds no secret/],
    ["models:\n  - openai/a\n  - command/./run.sh", /line 3: .*outside the sandbox.*--models/],
    ["models: openai/a,command/sh", "Give one model's name"],
    ...["' claude-code/opus'", "sonnet", "codex/a"].map((name) => [
      `judge-model: ${name}`,
      "with --judge-model",
    ]),
  ])("refuses %j", (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it("reads a file as Windows saves it, and one that has only comments", () => {
    const bytes = Buffer.from("\uFEFFmodels: openai/a\r\ntimeout: 1.5\r\nskip:\r\n", "utf16le");
    expect(parseConfig(bytes, "")).toEqual({ models: ["openai/a"], timeout: 1.5, skip: null });
    expect(parse("# model: openai/a\n")).toEqual({});
  });

  it("reads nothing from above the repository, even through a link", () => {
    const { root, write } = scratchRepository({ "../whetstone.yaml": "floor: 1", "skills/notes.md": "" });
    expect(readConfig(join(root, "skills")).path).toBeNull();
    write({ "whetstone.yaml": { link: "../whetstone.yaml" } });
    expect(() => readConfig(root)).toThrow("leads to no file in the repository");
    write({ "skills/whetstone.yml": "" });
    expect(() => readConfig(join(root, "skills"))).toThrow("Rename it to whetstone.yaml");
  });
});

describe("using whetstone.yaml", () => {
  it("gives a check of a subfolder its models, floors, skipped folders and suites", async () => {
    const { checked, path } = await committed({
      ...{ "skills/ash/SKILL.md": skillText("ash", ["apple"]), "skills/old/SKILL.md": "No frontmatter." },
      "data/trees.jsonl": suiteText(rows(5)),
      "whetstone.yaml":
        "models: [compatible/listed]\nfloor: 0.1\nfloors: { ash: 0.9 }\nskip: [/skills/old/]\nsuites: { skills/ash: data/trees.jsonl, other: x.csv }",
    });
    const { report, statuses } = await checked({ dir: path("skills"), model: undefined });
    expect([statuses, report.models, report.problems]).toEqual([
      { ash: "failed" },
      ["compatible/listed"],
      [],
    ]);
    expect(report.skills[0].suites).toMatchObject([{ path: "../data/trees.jsonl", score: 0.2, floor: 0.9 }]);
    const flagged = await checked({ failUnder: 0.2 });
    expect([flagged.statuses, flagged.report.models]).toEqual([{ ash: "passed" }, ["compatible/target"]]);
  });

  it("holds a pull request to the base's prices and limits, and lets one mend a broken file", async () => {
    const { checked, write, git } = await committed({
      ...skillFiles("ash"),
      "whetstone.yaml": `model: compatible/target\nfloor: 0.4\nmax-calls: 3\n${price("compatible/target", 1000)}`,
    });
    write({ "ash/SKILL.md": skillText("ash", ["birch", "apple"]) });
    write({ "whetstone.yaml": `floor: 0.1\nmax-calls: 900\n${price("compatible/target", 0)}` });
    const { report, said } = await checked({ since: "main", model: undefined });
    expect(report.calls).toBeLessThanOrEqual(3);
    expect(said).toContain(
      "max-calls 3 (as at the merge base), model compatible/target (as at the merge base), prices (as at",
    );
    expect([report.passed, report.weakened[0].kind]).toEqual([false, "floor_lowered"]);
    expect((await checked({ since: "main", maxCalls: 900 })).report.cost_usd).toBeGreaterThan(0);

    write({ "whetstone.yaml": "flor: 1" });
    git("commit", "-qam", "Break it");
    write({ "whetstone.yaml": "floor: 1" });
    expect((await checked({ since: "main" })).said).toContain("counts as having none");
  });

  it("is read by eval on the command line, and by neither the library nor a resume", async () => {
    const { path, outside, server } = await committed({
      ...skillFiles("ash"),
      "whetstone.yaml": `model: compatible/target\nimprover-model: openai/b\nrepeats: 2\nmax-turns: 5\n${price("compatible/target", 1000)}  openai/unused: { input: 1, output: 1 }`,
    });
    const options = { skill: path("ash"), baseUrl: server.url };
    await expect(evaluate(options)).rejects.toThrow("There is no default model");

    const events: RunEvent[] = [];
    const following = { commandLine: { watched: false }, onEvent: (event: RunEvent) => events.push(event) };
    const stop = new AbortController();
    const onEvent = (event: RunEvent) => events.push(event) && event.type === "plan" && stop.abort();
    await evaluate({ ...options, ...following, onEvent, out: outside("run"), signal: stop.signal });
    const said = events.map(({ text }) => text).join("\n");
    expect(said).toContain("whetstone.yaml: model compatible/target, repeats 2, max-turns 5, prices.");
    expect(said).not.toContain("--max-turns");
    expect(server.requests.length).toBeLessThan(10);

    writeFileSync(path("whetstone.yaml"), "model: compatible/other\nrepeats: 9");
    expect(await resume(outside("run"), following)).toMatchObject({ score: 0.4 });
    expect(server.requests.map(({ model }) => model)).toEqual(Array(10).fill("target"));
  });
});
