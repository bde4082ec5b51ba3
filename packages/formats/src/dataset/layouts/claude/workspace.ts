import { posix } from "node:path";
import { shellWord } from "@whetstone/core";

import { type References, RowFault } from "../../table";
import { type Cell, textAt } from "../../value";
import { quote } from "../../warnings";
import { readText } from "../case-files";
import { type FileSource, type SuiteCase, textsAt } from "../suite-case";

/** The scaffold's own files arrive here, and move out of the workspace before it runs. */
const ARRIVAL = ".scaffold";
const STAGE = "/tmp/scaffold";

const DEFINITIONS = ["prompt.md", "case.yaml", "graders/", "mocks/", "results/"];
const SCRIPT = /\.(?:sh|bash)$/;

function inside(folder: string, written: string): string {
  const path = posix.normalize(written).replace(/\/$/, "");
  if (!/^(?:\/|\.\.?(?:\/|$))/.test(path)) return folder + path;
  throw new RowFault(`${quote(written)} is not inside the case's folder. Move it there.`);
}

/** What a scaffold may copy from: its case's folder, and whatever it names in the folders above. */
function scaffoldFiles(
  folder: string,
  script: string,
  definitions: readonly string[],
  references: References,
): FileSource[] {
  const texts = new Map([[script, readText(script, references)]]);
  const parts = folder.split("/").slice(0, -1);
  const above = parts.flatMap((_, depth) => {
    const parent = parts
      .slice(0, depth)
      .map((part) => `${part}/`)
      .join("");
    return references.list(parent).flatMap((name) => (DEFINITIONS.includes(name) ? [] : parent + name));
  });
  const named = new Set<string>();
  // A script that is found here is searched in its turn.
  for (const text of texts.values()) {
    const words = new Set([...text.matchAll(/\/([\w.-]+)/g)].map(([, word]) => word));
    for (const path of above.filter((each) => words.has(posix.basename(each)) && !folder.startsWith(each))) {
      if (SCRIPT.test(path)) texts.set(path, texts.get(path) ?? readText(path, references));
      else named.add(path);
    }
  }
  const own = references.list(folder).flatMap((name) => (DEFINITIONS.includes(name) ? [] : folder + name));
  const copied = [...own, ...named].filter((path) => !texts.has(path) && !definitions.includes(path));
  return [
    ...[...texts].map(
      ([path, content]): FileSource => ({ path: `${ARRIVAL}/${path}`, content, executable: true }),
    ),
    ...copied.map((path) => ({ path: `${ARRIVAL}/${path}`, from: path })),
  ];
}

/** A case's `add_dirs` and `scaffold_script`. `definitions` are its transcripts, which no script gets. */
export function workspaceOf(
  folder: string,
  context: Cell,
  definitions: readonly string[],
  references: References,
): Pick<SuiteCase, "files" | "setup"> {
  const dirs = textsAt(context, "add_dirs").map((dir) => ({
    path: posix.normalize(dir).replace(/\/$/, ""),
    from: inside(folder, dir),
  }));
  const written = textAt(context, "scaffold_script");
  if (written === "") return { files: dirs };
  const script = inside(folder, written);
  const tops = [...new Set(dirs.map(({ path }) => shellWord(`./${path.split("/")[0]}`)))];
  const setup = [
    "set -e",
    `mkdir -p ${STAGE}/added`,
    `mv ${ARRIVAL} ${STAGE}/evals`,
    // The scaffold starts in an empty workspace, so a commit that it makes holds none of the added folders.
    ...tops.map((top) => `mv ${top} ${STAGE}/added/`),
    `bash ${shellWord(`${STAGE}/evals/${script}`)}`,
    ...tops.map((top) => `cp -R ${STAGE}/added/${top} .`),
    `rm -rf ${STAGE}`,
  ];
  return {
    files: [...dirs, ...scaffoldFiles(folder, script, definitions, references)],
    setup: setup.join("\n"),
  };
}
