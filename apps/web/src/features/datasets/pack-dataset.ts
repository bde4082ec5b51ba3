import { LIMITS } from "@whetstone/core/limits";
import {
  holdsSecrets,
  ignoreFileOf,
  ignoreTestOf,
  isIgnoreFile,
  MOST_LISTED,
  writeZip,
} from "@whetstone/formats/package/pack";

import { type ChosenFolder, type Found, readingFolder } from "@/features/skills/pack-folder";

async function pack(name: string, files: AsyncIterable<Found> | Iterable<Found>): Promise<File> {
  const tooLarge = new Error(
    `${name} is over the limit of ${LIMITS.datasetBytes / 1024 ** 2} MB, or has too many files. Choose a folder with only the dataset and the files that it attaches.`,
  );
  const found: Required<Found>[] = [];
  for await (const { path, open } of files) {
    // The folder's name stays in the paths, since a suite in `evals/` names its files by it.
    if (open && found.push({ path: `${name}/${path}`, open }) > MOST_LISTED) throw tooLarge;
  }
  let size = 0;
  async function read({ path, open }: Required<Found>): Promise<{ path: string; bytes: Uint8Array }> {
    const file = await open();
    size += file.size;
    if (size > LIMITS.datasetBytes) throw tooLarge;
    return { path, bytes: new Uint8Array(await file.arrayBuffer()) };
  }
  const rules = await Promise.all(found.filter(({ path }) => isIgnoreFile(path)).map(read));
  const ignored = ignoreTestOf(rules.map(ignoreFileOf), "");
  const withheld = new Map<string, string>();
  const entries = [...rules];
  for (const file of found.filter(({ path }) => !isIgnoreFile(path))) {
    const rule = holdsSecrets(file.path) ? file.path : ignored(file.path);
    if (rule === undefined) entries.push(await read(file));
    else withheld.set(rule, file.path);
  }
  // A secret or an ignored file stays on this computer. Its name goes as a link, which the server refuses with the cause.
  const names = [...withheld.values()].map((path) => ({ path, bytes: new Uint8Array(), link: true }));
  return new File([writeZip([...entries, ...names], { compress: false })], `${name}.zip`);
}

/** Zips the folder of a dataset and its files, to send to the server. */
export const packDataset = (folder: ChosenFolder): Promise<File> => readingFolder(folder, pack);
