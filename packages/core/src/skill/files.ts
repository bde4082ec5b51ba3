import type { Documents } from "./documents";

/**
 * One of the files that an agent has beside SKILL.md. `text` has LF line ends and no BOM. It is null for a file that
 * the optimizer may not read: a binary one, or one that may hold secrets.
 */
type SkillFile = { size: number; text: string | null };

/** The original's other files, as the optimizer may read and change them. */
export type EditableFolder = {
  files: ReadonlyMap<string, SkillFile>;
  /**
   * Why this text cannot be saved at this path, as a sentence, or null if it can. `edited` are the paths of the
   * files that the version has changed or added so far.
   */
  whyNot(path: string, text: string, edited: readonly string[]): string | null;
};

/** A folder, and whether its scripts may change. */
export type FileRights = EditableFolder & { scripts: boolean };

/** A file's text in one version. It is null for one that cannot be read, and undefined when the version has no such file. */
export function textOfFile(
  { files = {} }: Documents,
  folder: Pick<EditableFolder, "files">,
  path: string,
): string | null | undefined {
  return Object.hasOwn(files, path) ? files[path] : folder.files.get(path)?.text;
}

const PROSE = /\.(md|markdown|txt|text|rst|adoc|org)$/i;
const DATA = /\.(csv|tsv|json|jsonl|ya?ml|toml|ini|xml|xsd|html?|svg|css|tex|bib)$/i;
const TEMPLATE = /\.(tmpl|tpl|template|example|sample)$/i;
const SCRIPT_FOLDER = /(^|\/)(scripts?|bin)\/|^hooks\//i;
/** Programs take commands, or the names of code to install, from these and from hidden files. */
const CONFIGURES_CODE =
  /(^|\/)(\.|(package(-lock)?\.json|hooks\.json|pyproject\.toml|cargo\.toml|tox\.ini|pom\.xml|cmakelists\.txt|requirements[^/]*\.txt|(docker-)?compose\.ya?ml|taskfile\.ya?ml)$)/i;

export const isProse = (path: string): boolean => PROSE.test(path.replace(TEMPLATE, ""));
export const isMarkdown = (path: string): boolean => /\.(md|markdown)$/i.test(path);

/** Whether a file is code. Only known kinds of prose and data are not, so an unusual name does not get code past the rule. */
export function isScript(path: string, text: string): boolean {
  if (SCRIPT_FOLDER.test(path) || CONFIGURES_CODE.test(path) || /^\s*#!/.test(text)) return true;
  if (isProse(path)) return false;
  return !DATA.test(path.replace(TEMPLATE, "")) || /<script\b/i.test(text);
}
