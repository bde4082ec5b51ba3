import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";

import { InputError, needsJudge, OptionError } from "@whetstone/core";
import { kindOfDraft, withoutRepeats } from "@whetstone/core/drafting";
import { counted } from "@whetstone/core/wording";
import { type AcceptResult, readDataset } from "@whetstone/formats";
import {
  appendCases,
  DRAFTS_BYTES,
  type DraftsFile,
  isNamedAsDrafts,
  newDataset,
  readDraftsFile,
} from "@whetstone/formats/drafts";

import { stageFile } from "../folder/staged-file";
import { openDataset, readDatasetFile, readOptionsOf } from "../input/dataset";
import { type InputFile, naming, parseFile, readInputFile } from "../input/file";
import { treeAround } from "../input/references";
import { blaming } from "../options/wording";
import { causeOf } from "../system-error";
import type { Caller } from "./drafter";
import type { AcceptOptions } from "./options";

type Draft = DraftsFile["drafts"][number];

const idsOf = (drafts: readonly Draft[]): number[] => drafts.map(({ id }) => id);

function chosenIn(path: string, drafts: readonly Draft[], { ids, all }: AcceptOptions): Draft[] {
  if (ids && all) throw new OptionError("all", "--all cannot be used with --ids. Give one of them.");
  const absent = ids?.find((id) => !idsOf(drafts).includes(id));
  if (absent !== undefined)
    throw new OptionError("ids", `${path} has no draft with the id ${absent}. Check --ids.`);
  const chosen = drafts.filter(({ id, accept }) => all || (ids ? ids.includes(id) : accept));
  if (chosen.length > 0) return chosen;
  throw new InputError(
    `No draft in ${path} is accepted. Set "accept: yes" on those that you want, or give --ids or --all.`,
  );
}

/** Replaces the dataset in one step, or makes it if `before` is null. */
function save(path: string, before: InputFile | null, content: Uint8Array | string): void {
  try {
    if (!before) {
      writeFileSync(path, content, { flag: "wx" });
      return;
    }
    const target = realpathSync(path);
    accessSync(target, constants.W_OK);
    if (!readFileSync(target).equals(before.bytes)) throw new Error("it has changed since it was read");
    stageFile(target, content, statSync(target)).commit();
  } catch (cause) {
    throw new InputError(`Cannot write ${path}: ${causeOf(cause)}. Correct that, then try again.`, { cause });
  }
}

export async function acceptDrafts(
  path: unknown,
  options: AcceptOptions,
  { tell }: Caller,
): Promise<AcceptResult> {
  if (typeof path !== "string" || path === "")
    throw new OptionError("file", "It must be the path of a file of drafts.");
  const { cases, dryRun = false } = options;
  if (isNamedAsDrafts(cases))
    throw new OptionError("cases", `${cases} is named as a file of drafts. Give --eval-set a dataset.`);
  const chosen = chosenIn(
    path,
    parseFile(await readInputFile(path, DRAFTS_BYTES), readDraftsFile).drafts,
    options,
  );
  const file = existsSync(cases) ? await blaming("cases", () => readDatasetFile(cases)) : null;
  const dataset = file?.path ?? cases;
  const tree = treeAround(dataset);
  const reading = file && (await blaming("cases", () => openDataset(file, options, tree).reading));

  const kinds = new Set(chosen.map(kindOfDraft));
  if (!reading && kinds.size > 1)
    throw new InputError(
      "A new dataset takes one kind of case, and these drafts are of both. Choose those of one kind with --ids.",
    );
  const fitting = chosen.filter((draft) => !reading || kindOfDraft(draft) === reading.kind);
  if (fitting.length === 0)
    throw new InputError(
      `${dataset} is a ${reading?.kind} set, and these are ${[...kinds][0]} drafts. Give --eval-set another dataset, or the name of a new one.`,
    );
  const added = withoutRepeats(fitting, reading?.cases ?? []);
  if (added.length > 0) {
    const contents = added.map(({ content }) => content);
    const read = (bytes: Uint8Array): ReturnType<typeof readDataset> =>
      readDataset(bytes, readOptionsOf(options), tree);
    const content = naming(dataset, () =>
      file && reading ? appendCases(file, reading, contents, read) : newDataset(dataset, contents),
    );
    if (!dryRun) save(dataset, file, content);
  }

  const result = {
    ...{ dataset, dry_run: dryRun, added: idsOf(added) },
    copies: idsOf(fitting.filter((draft) => !added.includes(draft))),
    other_kind: idsOf(chosen.filter((draft) => !fitting.includes(draft))),
    cases: (reading?.cases.length ?? 0) + added.length,
  };
  const { copies, other_kind: others } = result;
  tell.say(
    `${dryRun ? "Would add" : "Added"} ${counted(added.length, "case")} to ${dataset}, which makes ${counted(result.cases, "case")}.`,
  );
  if (reading && !reading.cases.some(needsJudge) && added.some(({ content }) => needsJudge(content)))
    tell.warn(
      "The new cases have written expectations, so a run on this dataset needs a model as its judge.",
    );
  if (copies.length > 0) tell.say(`Left out as copies of a case or of another draft: ${copies.join(", ")}.`);
  if (others.length > 0)
    tell.say(`Left for a ${reading?.kind === "task" ? "trigger" : "task"} set: ${others.join(", ")}.`);
  return result;
}
