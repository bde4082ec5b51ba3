import { routingJob } from "@whetstone/testing";

import { folderWith, install, useOf } from "./command";
import { percentile, report, spread } from "./report";

const TIMES = 20;
const TARGET_MS = 500;

export async function benchInspect(): Promise<void> {
  const { skill, csv } = routingJob();
  const folder = folderWith({ "package.json": "{}", "SKILL.md": skill, "cases.csv": csv });
  const program = await install(folder);
  for (const file of ["SKILL.md", "cases.csv"]) {
    const command = [program, "inspect", file];
    const times: number[] = [];
    while (times.length < TIMES) times.push((await useOf(command, folder)).wallMs);
    report(`inspect ${file}, installed`, spread(times), percentile(times, 0.95) < TARGET_MS);
  }
}
