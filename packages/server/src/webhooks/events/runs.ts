import { findingsOf } from "@whetstone/core";
import { headlineScores, LABELS, labelOf, summaryOf, targetAbilities } from "@whetstone/core/result";
import { describeOpenings, describeSeen } from "@whetstone/core/summary";
import type { Db, Run, Tx } from "@whetstone/db";

import { epochsOf } from "../../runs/detail";
import { openingsOf } from "../../runs/openings";
import { readStored } from "../../runs/stored";
import { announce } from "../announce";
import type { News } from "../message";

type RunKey = Pick<Run, "id" | "workspaceId">;

type Versioned = { id: string; name: string; version: number };

/** `skill` is null for a routing run, which is filed under a skill but is about the whole library. */
type Names = { number: number; startedBy: string | null; skill: Versioned | null; dataset: Versioned };

/** What every event of a run says. It parses no stored JSON, since a run may have failed for being unreadable. */
async function introduce(tx: Tx, { id, workspaceId }: RunKey) {
  const [{ number, startedBy, skill, dataset }] = await tx.$queryRaw<[Names]>`
    SELECT r.number, u.name AS "startedBy", json_build_object('id', d.id, 'name', d.name, 'version', dv.number) AS dataset,
      CASE WHEN r.config->>'routes' IS NULL THEN json_build_object('id', s.id, 'name', s.name, 'version', sv.number) END AS skill
    FROM "Run" r LEFT JOIN "User" u ON u.id = r."createdById"
      JOIN "SkillVersion" sv ON sv.id = r."skillVersionId" JOIN "Skill" s ON s.id = sv."skillId"
      JOIN "DatasetVersion" dv ON dv.id = r."datasetVersionId" JOIN "Dataset" d ON d.id = dv."datasetId"
    WHERE r."workspaceId" = ${workspaceId} AND r.id = ${id}`;
  const subject = skill ? `Version ${skill.version} of ${skill.name}` : "The library's routing";
  return {
    number,
    line: `${subject}, on ${dataset.name}${startedBy ? `, started by ${startedBy}` : ""}.`,
    path: `/runs/${number}`,
    facts: { run: { number, started_by: startedBy }, skill, dataset },
  };
}

/** The result in the words of the run's page, with the cautions that the page puts beside it. */
async function describeFinished(tx: Tx, where: RunKey): Promise<News> {
  const { number, line, path, facts } = await introduce(tx, where);
  const run = readStored(await tx.run.findUniqueOrThrow({ where }));
  const { state, config, plan } = run;
  const { verdict, paired } = state;
  const result = {
    ...{ ...state, config, plan, status: "done" as const, haltReason: null },
    ...{ scores: headlineScores(state), findings: findingsOf(state), epochs: await epochsOf(tx, run) },
  };
  const { headline, detail } = summaryOf(result);
  const opened = plan.opensSealed || (paired && config.method !== null);
  const openings = opened ? await openingsOf(tx as Db, run, facts.dataset.id) : null;
  const cautions = [
    openings && openings.before > 0 && describeOpenings({ openings, inFolds: config.folds !== undefined }),
    config.method === null && !config.variants && plan.seen > 0 && describeSeen(config, plan.seen),
    ...targetAbilities(config).map(({ title, note }) =>
      note ? `${title} is a target of this run. ${note}` : null,
    ),
  ].filter((caution) => typeof caution === "string");
  const label = labelOf(result);
  return {
    title: `Run ${number} finished: ${LABELS[label].word}`,
    lines: [
      `${line} It ran on ${new Intl.ListFormat("en-GB").format(config.targets)}.`,
      headline,
      detail,
      ...cautions,
    ],
    path,
    facts: { ...facts, targets: config.targets, label, verdict, headline, detail, cautions },
  };
}

/** A batch can have hundreds of runs, so it is announced as a whole. One that a person resumes later is its own. */
async function isRunByBatch(tx: Tx, { id: runId, workspaceId }: RunKey): Promise<boolean> {
  return (await tx.batchPart.count({ where: { workspaceId, runId, status: "running" } })) > 0;
}

export async function announceRunFinished(tx: Tx, run: RunKey): Promise<void> {
  if (await isRunByBatch(tx, run)) return;
  await announce(tx, run.workspaceId, "run.finished", () => describeFinished(tx, run));
}

const HALTS = { paused: "is paused", failed: "failed", cancelled: "was cancelled" };

export type Halt = keyof typeof HALTS;

export async function announceRunHalted(tx: Tx, run: RunKey, halt: Halt, reason: string): Promise<void> {
  if (await isRunByBatch(tx, run)) return;
  await announce(tx, run.workspaceId, `run.${halt}`, async () => {
    const { number, line, path, facts } = await introduce(tx, run);
    return {
      title: `Run ${number} ${HALTS[halt]}`,
      lines: [line, reason],
      path,
      facts: { ...facts, reason },
    };
  });
}
