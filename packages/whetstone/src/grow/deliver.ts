// Writes drafts to a file, and sends them to a dashboard.

import { accessSync, constants, existsSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

import { InputError, OptionError, shellWord } from "@whetstone/core";
import { type CaseDraft, kindOfDraft } from "@whetstone/core/drafting";
import { counted } from "@whetstone/core/wording";
import type { DraftsResult } from "@whetstone/formats";
import { DRAFTS_ENDING, draftedCase, isNamedAsDrafts, writeDraftsFile } from "@whetstone/formats/drafts";

import { ServerError } from "../remote/server-error";
import { causeOf } from "../system-error";
import type { Dashboard } from "./dashboard";
import type { Caller } from "./drafter";
import type { DraftsOptions } from "./options";

function freeName(skill: string): string {
  const stem = skill.replace(/[^\p{L}\p{N}_-]+/gu, "-").replace(/^-+/, "") || "skill";
  const nameOf = (number: number): string => `${stem}${number > 1 ? `-${number}` : ""}${DRAFTS_ENDING}`;
  let number = 1;
  while (existsSync(nameOf(number))) number += 1;
  return nameOf(number);
}

/** The file to write, checked before anything is paid for. An earlier one may hold a person's edits, and is never replaced. */
export function draftsPath({ out }: DraftsOptions, skill: string, { commandLine }: Caller): string | null {
  const path = out ?? (commandLine ? freeName(skill) : null);
  if (path === null) return null;
  if (!isNamedAsDrafts(path))
    throw new OptionError(
      "out",
      `The name of --out must end in ${DRAFTS_ENDING}, so that the file is never taken for a dataset.`,
    );
  if (existsSync(path))
    throw new OptionError("out", `${path} exists. Delete it, or give --out another name.`);
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (cause) {
    throw new OptionError(
      "out",
      `Cannot write in ${dirname(path)}: ${causeOf(cause)}. Give --out another path.`,
      { cause },
    );
  }
  return path;
}

type Delivery = {
  skill: string;
  drafts: readonly CaseDraft[];
  examplesSeen: string[];
  path: string | null;
  dashboard: Dashboard | null;
  /** What has gone wrong so far. */
  failure: string | null;
  /** The dataset that the drafts were made for. */
  datasetPath?: string | undefined;
};

export const listed = (drafts: readonly CaseDraft[]): DraftsResult["drafts"] =>
  drafts.map((draft, index) => draftedCase(draft, index + 1));

/** A failure here goes into the result and is not thrown, so that drafts which were paid for are not lost. */
export async function deliver(
  { skill, drafts, examplesSeen, path, dashboard, failure, datasetPath }: Delivery,
  { tell }: Caller,
): Promise<Pick<DraftsResult, "drafts" | "file" | "sent" | "error">> {
  const errors = failure === null ? [] : [failure];
  const result: Pick<DraftsResult, "file" | "sent"> = { file: null, sent: [] };
  const numbered = drafts.map((draft, index) => ({ ...draft, id: index + 1, accept: false }));
  if (path !== null && drafts.length > 0) {
    try {
      // It may quote private conversations, so only its owner can read it.
      writeFileSync(path, writeDraftsFile({ skill, examplesSeen, drafts: numbered }), {
        flag: "wx",
        mode: 0o600,
      });
      result.file = path;
      tell.say(`Wrote ${counted(drafts.length, "draft")} to ${path}.`);
      const command = `whetstone accept ${shellWord(path)} --eval-set ${datasetPath ? shellWord(datasetPath) : "DATASET"}`;
      if (!dashboard) tell.say(`Read them, set "accept: yes" on those that you want, and run: ${command}`);
    } catch (cause) {
      errors.push(`Cannot write ${path}: ${causeOf(cause)}. The drafts are in the result.`);
    }
  }
  for (const dataset of dashboard?.datasets ?? []) {
    const own = numbered.filter((draft) => kindOfDraft(draft) === dataset.kind);
    if (!dashboard || own.length === 0) continue;
    try {
      const sent = await dashboard.send(dataset, writeDraftsFile({ skill, examplesSeen, drafts: own }));
      result.sent.push(sent);
      const copies = sent.copies > 0 ? ` It dropped ${counted(sent.copies, "copy", "copies")}.` : "";
      tell.say(
        `Sent ${counted(sent.added, "draft")} to ${dataset.name}.${copies} Accept or discard each: ${sent.url}`,
      );
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ServerError)) throw error;
      errors.push(`The drafts for ${dataset.name} were not sent. ${error.message}`);
    }
  }
  const unsent = drafts.filter((draft) =>
    dashboard?.datasets.every(({ kind }) => kind !== kindOfDraft(draft)),
  );
  if (unsent[0])
    tell.warn(
      `No ${kindOfDraft(unsent[0])} set was chosen, so ${counted(unsent.length, "draft")} stayed here. Name one with --dataset.`,
    );
  for (const text of errors) tell.error(text);
  return { drafts: listed(drafts), ...result, error: errors.join(" ") || null };
}
