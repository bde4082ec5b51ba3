import { posix } from "node:path";

import { compareText, groupBy, InputError } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { pathWithin, type RoutedQuery, skillsOfCases } from "@whetstone/formats";

import { treeAround } from "../../input/references";
import { allSuitesIn, pluginSuitePlaceOf, suitePlacesOf } from "../../input/suites";
import type { DiscoveryRules, Problem } from "../repository";
import { configuredSuites } from "./configured";
import { ifReadable } from "./if-readable";
import type { Owners } from "./owners";
import { readSuite, type SuiteReading, startNamesSkills } from "./read-suite";
import type { Site } from "./site";
import { foldersAbove, type PlacedSkill } from "./skill-folders";
import { strayFiles, strayFolders } from "./strays";
import type { Walked } from "./walk";

type Pair = { skill: PlacedSkill; path: string; reading: SuiteReading };

const HOLDS_SUITES = /^(?:\.?evals?|evaluations|tests?)$/i;

/** Finds every suite, and gives it to its skill. */
export class Pairing {
  /** The datasets with an `expected_skill` column, by their real paths. */
  readonly routed = new Map<string, RoutedQuery[]>();
  /** The problems that belong to no one skill. */
  readonly problems: Problem[] = [];

  private readonly pairs: Pair[] = [];
  private readonly used = new Set<string>();
  private readonly homes = new Set<string>();

  constructor(
    private readonly site: Site,
    private readonly owners: Owners,
    private readonly fixtures: ReadonlySet<string>,
  ) {}

  /** The configuration comes first, then the places where each layout keeps a skill's suites, and then all other files. */
  run(skills: readonly PlacedSkill[], walked: Walked, rules: DiscoveryRules): void {
    const { site, used, homes, fixtures } = this;
    const configured = configuredSuites(site, skills, rules);
    this.problems.push(...configured.problems);
    for (const [skill, path] of configured.pairs) this.give(skill, path);
    const given = new Set(configured.pairs.map(([, path]) => path));
    for (const skill of skills) {
      for (const path of suitePlacesOf(skill.folder).flatMap((place) => this.suitesIn(place, skill)))
        if (!given.has(path) || this.owners.holding(path) === skill) this.give(skill, path);
    }
    const plugins = new Set(skills.flatMap(({ folder }) => /^(.*)\/skills\/[^/]+$/.exec(folder)?.[1] ?? []));
    const evalFolders = [...plugins].flatMap(
      (home) => ifReadable(() => pluginSuitePlaceOf(home, site.disk)) ?? [],
    );
    const places = [
      ...new Set([...evalFolders.filter((folder) => this.isWanted(folder)), ...walked.evalFolders]),
    ];
    const settled = { used, homes, fixtures };
    for (const folder of strayFolders(site, { ...walked, evalFolders: places }, settled)) this.place(folder);
    for (const file of strayFiles(site, walked, settled, this.owners)) this.place(file);
    this.handOut();
  }

  private isWanted(path: string): boolean {
    const { site } = this;
    const entry = site.disk.entryAt(path);
    if (!entry || (entry.real !== path && pathWithin(site.reach, entry.real) === null)) return false;
    const inRoot = pathWithin(site.root, path);
    if (inRoot && site.disk.ignoredIn(site.root)(entry.isFolder ? `${inRoot}/` : inRoot)) return false;
    return (
      !site.skips(path, entry.isFolder) && !foldersAbove(path).some((folder) => this.fixtures.has(folder))
    );
  }

  private suitesIn(place: string, skill: PlacedSkill): string[] {
    try {
      return this.isWanted(place)
        ? allSuitesIn(place, this.site.disk).filter((path) => this.isWanted(path))
        : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skill.found.unreadSuites.push(this.site.shown(place));
      skill.found.problems.push(this.site.problem("error", "unreadable-suite", place, error.message));
      return [];
    }
  }

  /** Notes what a reading used, and returns whether it is a suite that needs a skill. */
  private note(path: string, { sources, routed, suite, problems }: SuiteReading): boolean {
    const isRepeat = this.routed.has(path);
    for (const source of [path, ...sources]) this.used.add(source);
    if (routed !== null) this.routed.set(path, routed);
    if (routed !== null && suite === null && routed.every(({ skills }) => skills !== null)) {
      if (!isRepeat) this.problems.push(...problems);
      return false;
    }
    if (!this.site.disk.entryAt(path)?.isFolder) this.homes.add(posix.dirname(path));
    return true;
  }

  private give(skill: PlacedSkill, path: string): void {
    const reading = readSuite(this.site, path, skill.folder);
    if (this.note(path, reading)) this.pairs.push({ skill, path, reading });
  }

  /** The skills beside the `evals` or `tests` folder that holds a suite, or else those below the suite's own folder. */
  private skillsBeside(path: string): PlacedSkill[] {
    const above = [path, ...foldersAbove(path)].filter((each) => pathWithin(this.site.root, each));
    const holder = above.findLast((folder) => HOLDS_SUITES.test(posix.basename(folder)));
    return this.owners.under(posix.dirname(holder ?? path));
  }

  /** Pairs a suite by the skill that it names, by its path, or with the only skill that it could be for. */
  private place(path: string): void {
    const { site, owners } = this;
    const reading = readSuite(site, path);
    if (!this.note(path, reading)) return;
    const holding = owners.holding(path);
    const beside = this.skillsBeside(path);
    const isFolder = site.disk.entryAt(path)?.isFolder ?? false;
    const skills = [
      holding && holding.folder !== site.root ? [holding] : [],
      reading.skillName === null ? [] : owners.named(reading.skillName, path),
      isFolder ? [] : owners.byPath(path),
      holding ? [holding] : [],
      beside.length === 1 && reading.skillName === null ? beside : [],
    ].find((found) => found.length > 0);
    // A file that was not found may be in the skill's folder, and a plugin's cases depend on which skill is run.
    const mayNeedSkill = reading.problems.length > 0 || isFolder;
    for (const skill of skills ?? []) {
      if (mayNeedSkill) this.give(skill, path);
      else this.pairs.push({ skill, path, reading });
    }
    if (skills) return;
    if (isFolder) this.share(path, reading);
    else this.leaveUnpaired(path, reading);
  }

  /** A plugin's suite is read once. Each of its skills gets the cases that are for it, or for them all. */
  private share(path: string, reading: SuiteReading): void {
    const { site } = this;
    const plugin = foldersAbove(path).find(
      (folder) => ifReadable(() => pluginSuitePlaceOf(folder, site.disk)) === path,
    );
    const home = plugin ?? posix.dirname(path);
    const skills = this.owners.under(site.disk.entryAt(`${home}/skills`) ? `${home}/skills` : home);
    const tree = treeAround(path, undefined, site.disk);
    const { suite } = reading;
    if (!tree || skills.length === 0) {
      this.leaveUnpaired(path, reading);
      return;
    }
    if (suite === null) {
      for (const skill of skills) this.pairs.push({ skill, path, reading });
      return;
    }
    const wanted = skillsOfCases(
      tree,
      suite.cases,
      skills.map(({ folder }) => posix.basename(folder)),
    );
    const before = this.pairs.length;
    for (const skill of skills) {
      const cases = suite.cases.filter((_, at) => wanted[at]?.includes(posix.basename(skill.folder)) ?? true);
      if (cases.length > 0)
        this.pairs.push({ skill, path, reading: { ...reading, suite: { ...suite, cases } } });
    }
    const unclaimed = suite.cases.filter((_, at) => wanted[at]?.length === 0);
    if (this.pairs.length === before) this.leaveUnpaired(path, reading);
    else if (unclaimed[0]) {
      const count = counted(unclaimed.length, "case here is", "cases here are");
      const message = `${count} not run, such as “${unclaimed[0].id}”, since no skill was found for them. Put a skill's name in each one's folder name, or pair them under “suites” in whetstone.yaml.`;
      this.problems.push(site.problem("warning", "unpaired-suite", path, message));
    }
  }

  private leaveUnpaired(path: string, { skillName, problems }: SuiteReading): void {
    // A dataset with an `expected_skill` column needs no skill, so its fault is all that is wrong.
    if (problems[0]?.code === "unreadable-suite" && startNamesSkills(path)) {
      this.problems.push(...problems);
      return;
    }
    const cause =
      skillName === null
        ? "No skill was found for this suite"
        : `This suite is for “${skillName}”, and no skill has that name`;
    const entry = `suites: { SKILL_NAME: [${JSON.stringify(this.site.shown(path))}] }`;
    const fault = problems[0] ? ` ${problems[0].message}` : "";
    const message = `${cause}, so it is not run. Pair it in whetstone.yaml with “${entry}”, or list it under “skip” there.${fault}`;
    this.problems.push(this.site.problem("warning", "unpaired-suite", path, message));
  }

  /** Gives each skill its suites. A file that another of them reads, as promptfoo does its tests, is a part of that one. */
  private handOut(): void {
    const realOf = (path: string): string => this.site.disk.entryAt(path)?.real ?? path;
    for (const [, pairs] of groupBy(this.pairs, ({ skill }) => skill.folder)) {
      const distinct = new Map(pairs.toReversed().map((pair) => [realOf(pair.path), pair]));
      for (const [real, { skill, path, reading }] of [...distinct].sort(([a], [b]) => compareText(a, b))) {
        const isPart = [...distinct].some(
          ([
            other,
            {
              reading: { sources, suite },
            },
          ]) =>
            other !== real &&
            sources.includes(real) &&
            !reading.sources.includes(other) &&
            (reading.suite === null || suite?.kind === reading.suite.kind),
        );
        if (isPart) continue;
        skill.found.problems.push(...reading.problems);
        if (reading.suite) skill.found.suites.push(reading.suite);
        else skill.found.unreadSuites.push(this.site.shown(path));
      }
    }
  }
}
