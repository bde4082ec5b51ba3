import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

import { InputError } from "@whetstone/core";
import { CONFIG_FILE, causeOf, findConfig, repositoryOf, SCHEMA_FILE } from "@whetstone/library/config";

import type { InitResult } from "../json-types";
import { printJson, say } from "../output";
import { actionOf, packageAround } from "./own-source";
import { configText, UNKNOWN_ACTION, workflowText } from "./templates";

const ACTION = /^[\w-]+\/[\w.-]+@\w[\w./-]*$/;

const from = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/") || ".";

/** False when something is there already, even a link that leads nowhere. */
function writeNew(path: string, text: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new InputError(
      `Cannot write ${from(".", path)}: ${causeOf(cause)}. Correct that, and run init again.`,
      { cause },
    );
  }
}

/** Where an editor finds the schema: beside the action, or else in this copy of Whetstone. */
function schemaFor(action: string | null, own: string | null, folder: string): string {
  if (action === null && own !== null) return encodeURI(from(folder, join(own, SCHEMA_FILE)));
  return `https://raw.githubusercontent.com/${(action ?? UNKNOWN_ACTION).replace("@", "/")}/${SCHEMA_FILE}`;
}

export function init(dir = ".", flags: { action?: string }): void {
  if (flags.action !== undefined && !ACTION.test(flags.action))
    throw new InputError(
      "--action must be OWNER/REPOSITORY@REF: the GitHub repository that holds your copy of Whetstone, and a commit or tag of it.",
    );
  if (!existsSync(dir) || !statSync(dir).isDirectory())
    throw new InputError(`${dir} is not a folder. Give the one that your skills are under.`);
  const folder = realpathSync(dir);
  const top = repositoryOf(folder);
  const own = packageAround(dirname(fileURLToPath(import.meta.url)));
  const action = flags.action ?? (own && actionOf(own));

  // A new file would hide one in a folder above, and GitHub reads workflows only at the repository's root.
  const config = findConfig(folder) ?? join(folder, CONFIG_FILE);
  const stem = join(top ?? folder, ".github/workflows/whetstone");
  const workflow = existsSync(`${stem}.yaml`) ? `${stem}.yaml` : `${stem}.yml`;
  const result: InitResult = { written: [], kept: [], action };
  for (const [path, text] of [
    [config, configText(schemaFor(action, own, folder))],
    [workflow, workflowText(action, from(top ?? folder, folder))],
  ] as const) {
    const isNew = writeNew(path, text);
    (isNew ? result.written : result.kept).push(from(".", path));
    say(isNew ? `Wrote ${from(".", path)}.` : `Kept ${from(".", path)}, which was there already.`);
  }
  printJson(result);

  const wrote = (path: string): boolean => result.written.includes(from(".", path));
  const steps = [
    wrote(config) && `Name a model in ${from(".", config)}. Without one, a check only lints.`,
    wrote(workflow) &&
      (action === null
        ? `In ${from(".", workflow)}, replace ${UNKNOWN_ACTION} with the GitHub repository that holds your copy of Whetstone, and a commit or tag of it. Whetstone has no public address, and the npm package of that name is another project.`
        : `Check that your workflows may use ${action}. A private repository allows that in its settings, under Actions.`),
    wrote(workflow) && "Add the model's key, such as OPENAI_API_KEY, as a secret of your GitHub repository.",
    `See what a check finds: whetstone check ${dir === "." ? "" : `${JSON.stringify(dir)} `}--dry-run`,
    top === undefined && "This folder is in no Git repository. Run “git init” in it, and push it to GitHub.",
    result.written.length > 0 && "Commit the new files, and open a pull request.",
  ].filter(Boolean);
  say("", "Next:", ...steps.map((step, index) => `  ${index + 1}. ${step}`));
}
