import {
  type Candidate,
  type Case,
  hashDocuments,
  InputError,
  inputKey,
  type RunConfig,
  type Variant,
} from "@whetstone/core";
import { type Db, Prisma, type Tx } from "@whetstone/db";

import type { Actor } from "../../access/roles";
import { ConflictError } from "../../errors";
import type { MeasuredReview } from "../../runs/stored";
import { inputsWithCopies } from "../../runs/used-inputs";
import { type FoundReview, findReview, type Seen } from "../find";
import type { Draft } from "../model/draft";
import type { NoteSource } from "../model/notes";
import { viewEdits } from "../view/edits";
import { openWork } from "../work";
import { type Sight, toggleEach } from "./variants";

type RunNote = Extract<NoteSource, { kind: "run" }>;

/** A review whose edits are to be measured. `sources` has what runs said of each card, in the cards' order. */
export type OpenedEdits = { review: FoundReview; draft: Draft; sources: RunNote[][]; runIds: string[] };

export async function openEdits(
  db: Db | Tx,
  actor: Actor,
  { reviewNumber, revision }: Seen,
): Promise<OpenedEdits> {
  const review = await findReview(db, actor, reviewNumber);
  if (revision !== undefined && revision !== review.revision) {
    throw new ConflictError("The text under review has changed since you opened it. Read it again first.");
  }
  const work = await openWork(db, review);
  const sources = viewEdits(work, new Set()).edits.map(({ notes }) =>
    notes.flatMap(({ source }) => (source.kind === "run" ? source : [])),
  );
  const number = { in: sources.flat().map(({ runNumber }) => runNumber) };
  const runs = await db.run.findMany({
    where: { workspaceId: actor.workspaceId, number },
    select: { id: true },
  });
  const runIds = [...runs.map(({ id }) => id), ...(review.runId === null ? [] : [review.runId])];
  return { review, draft: work.draft, sources, runIds };
}

/** An edit cites cases by their ids in its run's dataset. They are found among these cases by their inputs. */
async function citedAmong(
  db: Db | Tx,
  workspaceId: string,
  notes: readonly RunNote[],
  cases: readonly Case[],
): Promise<string[]> {
  const cited = notes.flatMap(({ runNumber, caseIds }) => caseIds.map((id) => ({ runNumber, id })));
  if (cited.length === 0) return [];
  const inputs = Prisma.sql`
    SELECT c."inputKey" FROM "RunCase" c JOIN "Run" r ON r.id = c."runId"
      JOIN unnest(${cited.map(({ runNumber }) => runNumber)}::int[], ${cited.map(({ id }) => id)}::text[])
        AS cited (number, id) ON cited.number = r.number AND cited.id = c."caseId"
    WHERE r."workspaceId" = ${workspaceId}`;
  const keys = await inputsWithCopies(db, workspaceId, inputs);
  return cases.filter((each) => keys.has(inputKey(each))).map(({ id }) => id);
}

export type PreparedEdits = {
  variants: Variant[];
  /** What the run stores, given the variants that its plan kept. */
  toStore(config: RunConfig): { review: MeasuredReview; candidates: Candidate[] };
};

export async function prepareEdits(
  db: Db | Tx,
  { review, draft, sources }: OpenedEdits,
  sight: Sight,
): Promise<PreparedEdits> {
  const toggled = await toggleEach(db, review, draft, sight);
  const made = toggled.filter((each) => "documents" in each);
  if (made.length === 0) {
    const reasons = new Set(toggled.map((each) => ("why" in each ? each.why : "")));
    throw new InputError(["This run could measure none of the edits.", ...reasons].join(" "));
  }
  const variants: Variant[] = [];
  for (const { edit, adds, documents } of made) {
    const cited = await citedAmong(db, review.workspaceId, sources[edit - 1] ?? [], sight.cases);
    variants.push({ edit, adds, cited, hash: hashDocuments(documents) });
  }

  function toStore(config: RunConfig): ReturnType<PreparedEdits["toStore"]> {
    const planned = new Set(config.variants?.map(({ edit }) => edit));
    const edits = toggled.map((each) => {
      const { edit, key } = each;
      if ("why" in each) return { edit, key, why: each.why };
      if (!planned.has(edit))
        return { edit, key, why: "Too few cases are left besides those that prompted it." };
      return { edit, key, ...(each.swap && { swap: each.swap }) };
    });
    const candidates = made
      .filter(({ edit }) => planned.has(edit))
      .map(({ edit, adds, documents }) => ({
        ...{ number: edit, hash: hashDocuments(documents), documents, parent: 0, edits: [], kept: false },
        reason: `The text ${adds ? "with" : "without"} edit ${edit}.`,
      }));
    const { number, contentHash, baseVersionId } = review;
    return { review: { number, contentHash, baseVersionId, edits }, candidates };
  }
  return { variants, toStore };
}

/** A plan's warnings about the edits that it leaves out, one for each reason. */
export function describeUnmeasured({ edits }: MeasuredReview): string[] {
  const reasons = new Set(edits.flatMap(({ why }) => why ?? []));
  return Array.from(reasons, (reason) => {
    const numbers = edits.filter(({ why }) => why === reason).map(({ edit }) => String(edit));
    const named =
      numbers.length > 5
        ? `${numbers.length} edits`
        : `${numbers.length === 1 ? "edit" : "edits"} ${new Intl.ListFormat("en-GB").format(numbers)}`;
    return `The run leaves out ${named}. ${reason}`;
  });
}
