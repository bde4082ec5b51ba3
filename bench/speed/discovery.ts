import { appendFileSync } from "node:fs";
import path from "node:path";

import { folderWith, install, type Use, useOf } from "./command";
import { percentile, report, seconds } from "./report";
import { writeLibrary } from "./skill-library";

const SKILLS = 200;
const TIMES = 5;
const TARGET_MS = 2000;
const TARGET_MB = 200;
const TARGET_GROWTH = 12;

/** The medians of several runs of `check --dry-run`, each of which must find every skill and both of its suites. */
async function dryRun(
  program: string,
  root: string,
  skills: number,
  flags: string[] = [],
): Promise<Omit<Use, "stdout">> {
  const uses: Use[] = [];
  while (uses.length < TIMES) uses.push(await useOf([program, "check", "--dry-run", ...flags], root));
  for (const { stdout } of uses) {
    const found: { skills: { suites: unknown[] }[] } = JSON.parse(stdout);
    if (
      found.skills.length !== skills ||
      (flags.length === 0 && found.skills.some(({ suites }) => suites.length !== 2))
    )
      throw new Error(`The check did not find ${skills} skills with two suites each.`);
  }
  const median = (key: "wallMs" | "cpuMs" | "peakMb"): number =>
    percentile(
      uses.map((use) => use[key]),
      0.5,
    );
  return { wallMs: median("wallMs"), cpuMs: median("cpuMs"), peakMb: median("peakMb") };
}

const shown = ({ wallMs, cpuMs, peakMb }: Omit<Use, "stdout">): string =>
  `${seconds(wallMs)}, ${seconds(cpuMs)} of CPU, ${peakMb.toFixed(0)} MB`;

export async function benchDiscovery(): Promise<void> {
  const program = await install(folderWith({ "package.json": "{}" }));
  const [small, large] = [folderWith({}), folderWith({})];
  writeLibrary(small, SKILLS);
  writeLibrary(large, SKILLS * 10);

  const few = await dryRun(program, small, SKILLS);
  report(
    `check --dry-run on ${SKILLS} skills, installed`,
    shown(few),
    few.wallMs < TARGET_MS && few.peakMb < TARGET_MB,
  );
  const many = await dryRun(program, large, SKILLS * 10);
  const growth = many.wallMs / few.wallMs;
  report(
    "Ten times the skills",
    `${shown(many)}, ${growth.toFixed(1)} times as long`,
    growth <= TARGET_GROWTH,
  );

  const since = ["--since", "HEAD"];
  report("--since with nothing changed", shown(await dryRun(program, small, SKILLS, since)));
  appendFileSync(path.join(small, "plugins/plugin-0/skills/skill-1/SKILL.md"), "One more line.\n");
  report("--since with one skill changed", shown(await dryRun(program, small, SKILLS, since)));
}
