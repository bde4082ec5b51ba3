import { Buffer } from "node:buffer";
import { posix } from "node:path";

import { LIMITS } from "@whetstone/core";

import { type FileTree, pathFrom, pathWithin } from "./tree";

export type Document = { path: string; real: string; bytes: Uint8Array };

const READABLE =
  /\.(?:txt|text|md|markdown|rst|prompt|j2|jinja2?|njk|jsonl?|ya?ml|csv|tsv|xlsx|html?|xml|sql|log|diff|patch)$/i;
const SECRET_NAME =
  /(?:^|[._-])(?:secrets?|credentials?|passwords?|tokens?|(?:api|private|access)[_-]?keys?|service[_-]?account|kubeconfig|env)(?:\.|$)|^(?:keys?|auth)\.|^client_secret/i;
const SECRET_TEXT =
  /PRIVATE KEY-----|\bsk-[\w-]{32}|\bAKIA[A-Z\d]{16}\b|\bgh[pousr]_\w{36}|\bgithub_pat_\w{22}|\bAIza[\w-]{35}|\bxox[abp]-\d{8}/;

/** Why a path may not be read, or null if it may. */
function refusalOf(folder: string, path: string): string | null {
  const inside = pathWithin(folder, path);
  if (inside === null) return "it is outside the dataset's folder";
  if (inside.split("/").some((part) => part.startsWith(".") || SECRET_NAME.test(part)))
    return "it is hidden, or is named like a file of secrets";
  return null;
}

/** The names that fit a pattern in which `*` stands for any text. */
function namesLike(names: readonly string[], pattern: string): string[] {
  const [start = "", ...rest] = pattern.split("*");
  const end = rest.pop() ?? "";
  const fits = (name: string): boolean =>
    name.startsWith(start) && name.endsWith(end) && rest.every((part) => name.includes(part));
  return names.filter((name) => !name.startsWith(".") && fits(name));
}

/**
 * Opens the files whose text a dataset puts into its cases, or says why they cannot be opened. The path may have a `*`
 * in its last part. Their text goes to a model, and the dataset may be someone else's, so only plain documents in its
 * own folder or below are opened, and none that looks like a secret.
 */
export function openDocuments(tree: FileTree, reference: string): Document[] | string {
  const wanted = pathFrom(tree.folder, reference);
  const refusal = refusalOf(tree.folder, wanted);
  if (refusal) return refusal;
  if (posix.dirname(reference).includes("*")) return "only the last part of a path may have a “*”";
  const [folder, last] = [posix.dirname(wanted), posix.basename(wanted)];
  const names = reference.includes("*") ? namesLike(tree.list(folder), last) : [last];
  if (names.length === 0) return "no file has such a name";
  const documents: Document[] = [];
  let size = 0;
  for (const path of names.map((name) => `${folder}/${name}`)) {
    const entry = tree.find(path);
    if (!entry) return "it does not exist";
    const cause = refusalOf(tree.folder, entry.real);
    if (cause) return cause;
    // An upload holds only the name of a link, or of a file that stayed behind.
    if (entry.refusal && entry.size === 0) return entry.refusal;
    if (entry.isFolder || !READABLE.test(entry.real))
      return "it is not a kind of text file that Whetstone sends to a model";
    size += entry.size;
    if (size > LIMITS.datasetBytes) return "it is larger than a dataset may be";
    const bytes = tree.read(entry.real);
    if (SECRET_TEXT.test(Buffer.from(bytes).toString("latin1"))) return "it seems to hold a key or a token";
    documents.push({ path: pathWithin(tree.folder, path) ?? path, real: entry.real, bytes });
  }
  return documents;
}
