import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import path from "node:path";

const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));

/** Made-up words out of 3,000, of which a few are common and most are rare. */
function words(seed: number, count: number): string {
  const bytes = createHash("shake128", { outputLength: count * 2 })
    .update(String(seed))
    .digest();
  const letters = (number: number): string =>
    number.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)));
  return times(
    count,
    (at) => `wor${letters(Math.floor((bytes.readUInt16LE(at * 2) / 2 ** 16) ** 3 * 3000))}`,
  ).join(" ");
}

/** Every fourth skill has its tasks in the layout of dotnet/skills, and the others in skill-creator's. */
function filesOfSkill(index: number): Record<string, string> {
  const [name, plugin] = [`skill-${index}`, `plugin-${Math.floor(index / 20)}`];
  const text = (part: number, count: number): string => words(index * 100 + part, count);
  const folder = `plugins/${plugin}/skills/${name}`;
  const sections = times(
    8,
    (at) =>
      `## ${text(at, 3)}\n\n${text(at, 150)}\n\n\`\`\`md\n[a](sample.md)\n\`\`\`\n\nSee [more](references/${at % 3}.md).\n`,
  );
  const queries = times(10, (at) => ({ query: text(10 + at, 15), should_trigger: at < 6 }));
  const evals = times(5, (at) => ({
    ...{ id: at + 1, prompt: text(20 + at, 40), files: at === 0 ? ["evals/files/input.txt"] : [] },
    expectations: times(3, (each) => text(30 + at + each, 12)),
  }));
  const scenarios = evals.map(
    ({ id, prompt, expectations }) =>
      `  - name: case ${id}\n    prompt: ${prompt}\n    setup:\n      copy_test_files: true\n    assertions:\n      - type: output_matches\n        pattern: "done|${name}"\n    rubric:\n${expectations.map((each) => `      - ${each}\n`).join("")}`,
  );
  const tests = `tests/${plugin}/${name}`;
  return {
    [`${folder}/SKILL.md`]: `---\nname: ${name}\ndescription: ${text(40, 50)}\n---\n${sections.join("\n")}`,
    ...Object.fromEntries(times(3, (at) => [`${folder}/references/${at}.md`, text(50 + at, 800)])),
    [`${folder}/evals/trigger-eval.json`]: JSON.stringify(queries, null, 2),
    ...(index % 4 === 0
      ? { [`${tests}/eval.yaml`]: `scenarios:\n${scenarios.join("")}`, [`${tests}/input.txt`]: text(60, 300) }
      : {
          [`${folder}/evals/evals.json`]: JSON.stringify({ skill_name: name, evals }, null, 2),
          [`${folder}/evals/files/input.txt`]: text(60, 300),
        }),
  };
}

/** Fills a folder with a Git repository of skills, in one commit. */
export function writeLibrary(root: string, skills: number): void {
  writeFileSync(
    path.join(root, ".gitignore"),
    times(300, (at) => (at % 2 ? `*.out${at}\n` : `[Bb]uild${at}/\n`)).join(""),
  );
  for (const [name, text] of times(skills, filesOfSkill).flatMap(Object.entries)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }
  const settings = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"];
  for (const command of ["init --quiet", "add --all", "commit --quiet --message Skills"])
    execFileSync("git", [...settings, ...command.split(" ")], {
      cwd: root,
      env: { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull },
    });
}
