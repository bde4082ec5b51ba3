import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

import { LIMITS } from "@whetstone/core";
import type { OpenFiles } from "@whetstone/formats";

import { causeOf } from "../system-error";

const READABLE =
  /\.(?:txt|text|md|markdown|rst|prompt|j2|jinja2?|njk|jsonl?|ya?ml|csv|tsv|xlsx|html?|xml|sql|log|diff|patch)$/i;
const SECRET_NAME =
  /(?:^|[._-])(?:secrets?|credentials?|passwords?|tokens?|(?:api|private|access)[_-]?keys?|service[_-]?account|kubeconfig|env)(?:\.|$)|^(?:keys?|auth)\.|^client_secret/i;
const SECRET_TEXT =
  /PRIVATE KEY-----|\bsk-[\w-]{32}|\bAKIA[A-Z\d]{16}\b|\bgh[pousr]_\w{36}|\bgithub_pat_\w{22}|\bAIza[\w-]{35}|\bxox[abp]-\d{8}/;

/** Why a path may not be read, or null if it may. */
function refusalOf(folder: string, path: string): string | null {
  const inside = relative(folder, path);
  const parts = inside.split(sep);
  if (parts[0] === ".." || isAbsolute(inside)) return "it is outside the dataset's folder";
  if (parts.some((part) => part.startsWith(".") || SECRET_NAME.test(part)))
    return "it is hidden, or is named like a file of secrets";
  return null;
}

/** The names in a folder that fit a pattern in which `*` stands for any text. */
function namesLike(folder: string, pattern: string): string[] {
  const [start = "", ...rest] = pattern.split("*");
  const end = rest.pop() ?? "";
  const fits = (name: string): boolean =>
    name.startsWith(start) && name.endsWith(end) && rest.every((part) => name.includes(part));
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && fits(name))
    .sort();
}

function open(folder: string, reference: string): ReturnType<OpenFiles> {
  const wanted = resolve(folder, reference);
  const refusal = refusalOf(folder, wanted);
  if (refusal) return refusal;
  if (dirname(reference).includes("*")) return "only the last part of a path may have a “*”";
  const names = reference.includes("*") ? namesLike(dirname(wanted), basename(wanted)) : [basename(wanted)];
  if (names.length === 0) return "no file has such a name";
  const files = [];
  let size = 0;
  for (const name of names) {
    const path = join(dirname(wanted), name);
    // Check the path that a symlink leads to, and not the link itself.
    const real = realpathSync(path);
    const cause = refusalOf(folder, real);
    if (cause) return cause;
    const stats = statSync(real);
    if (!stats.isFile() || !READABLE.test(real))
      return "it is not a kind of text file that Whetstone sends to a model";
    size += stats.size;
    if (size > LIMITS.datasetBytes) return "it is larger than a dataset may be";
    const bytes = readFileSync(real);
    if (SECRET_TEXT.test(bytes.toString("latin1"))) return "it seems to hold a key or a token";
    files.push({ path: relative(folder, path), bytes });
  }
  return files;
}

/**
 * Opens the files that a dataset refers to. Their text goes to a model, and the dataset may be someone else's, so only
 * plain documents in its own folder or below are opened, and none that looks like a secret.
 */
export function filesBeside(datasetPath: string): OpenFiles {
  return (reference) => {
    try {
      return open(dirname(realpathSync(datasetPath)), reference);
    } catch (cause) {
      return `it cannot be opened (${causeOf(cause)})`;
    }
  };
}
