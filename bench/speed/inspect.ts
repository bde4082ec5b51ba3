import path from "node:path";

import { routingJob } from "@whetstone/testing";

import { ROOT } from "../../e2e/support/serve-process";
import { folderWith, useOf } from "./command";
import { percentile, report, spread } from "./report";

const TIMES = 20;
const TARGET_MS = 500;

/** Packs what is built, and installs it in an empty folder. */
export async function benchInspect(): Promise<void> {
  const { skill, csv } = routingJob();
  const folder = folderWith({ "package.json": "{}", "SKILL.md": skill, "cases.csv": csv });
  const { stdout } = await useOf(["npm", "pack", "--ignore-scripts", "--silent", ROOT], folder);
  const tarball = stdout.trim().split("\n").at(-1) ?? "";
  await useOf(["npm", "install", "--offline", "--omit=optional", "--ignore-scripts", `./${tarball}`], folder);
  for (const file of ["SKILL.md", "cases.csv"]) {
    const command = [path.join(folder, "node_modules/.bin/whetstone"), "inspect", file];
    const times: number[] = [];
    while (times.length < TIMES) times.push((await useOf(command, folder)).wallMs);
    report(`inspect ${file}, installed`, spread(times), percentile(times, 0.95) < TARGET_MS);
  }
}
