import { BACKUP } from "./rules";

/** The folder of a run's results that holds the best version's changed files. */
export const RESULT_FOLDER = "best_files";

/** Beside SKILL.md, these are for people. Further in, a README may be a reference like any other. */
const FOR_PEOPLE =
  /^(readme([._-][a-z]{2}([_-][a-z]{2,4})?)?|(un)?licen[cs]e([.-](mit|apache|bsd|gpl)[\w.-]*)?|copying)(\.(md|markdown|txt|rst))?$/i;

/** Git's settings, and the copies that editors and merges leave behind. */
const LEFT_BY_TOOLS = /^\.git(ignore|attributes)$|(^|\/)\.gitkeep$|(~|\.orig|\.sw[op])$/;

const RESULT = new RegExp(
  String.raw`^(|.*?/)(results\.json$|calls\.jsonl$|report\.html$|best\.diff$|best_(skill|guidance)\.md$|${RESULT_FOLDER}/)`,
);
/** A folder with one of these holds a run's results. The other names could be a skill's own. */
const SURELY_RESULTS = ["calls.jsonl", "best_skill.md"];

/** Of the files that an upload keeps beside SKILL.md, those that an agent gets: no README, licence, backup or results. */
export function agentFiles<File extends { path: string }>(files: readonly File[]): File[] {
  const paths = new Set(files.map(({ path }) => path));
  return files.filter(({ path }) => {
    const folder = RESULT.exec(path)?.[1];
    const isResult = folder !== undefined && SURELY_RESULTS.some((name) => paths.has(folder + name));
    return !isResult && !FOR_PEOPLE.test(path) && !BACKUP.test(path) && !LEFT_BY_TOOLS.test(path);
  });
}

/** Whether a new file of this name could be kept from an agent. */
export const mayBeHidden = (path: string): boolean =>
  [FOR_PEOPLE, LEFT_BY_TOOLS, BACKUP, RESULT].some((rule) => rule.test(path));
