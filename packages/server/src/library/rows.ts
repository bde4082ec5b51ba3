import type { Db } from "@whetstone/db";
import type { SkillFinding } from "@whetstone/formats";

import { combine, type Line } from "./combine";
import { withLint } from "./lint";
import { liveSkills, type Suite } from "./live-skills";
import { routingFigures } from "./routing-figures";
import { latestRouting } from "./routing-run";
import { type SuiteFigures, suiteFigures } from "./suite-figures";

export type Row = {
  id: string;
  name: string;
  versionId: string;
  version: number;
  /** About how many tokens its body and guidance add to a prompt. Null when it cannot be read. */
  tokens: number | null;
  findings: SkillFinding[];
  suites: (Suite & SuiteFigures)[];
  /** One for each model that it has figures on. */
  lines: Line[];
};

const UNMEASURED: SuiteFigures = { models: [], unusable: null };

/** A row for each live skill, in name order. */
export async function libraryRows(db: Db, workspaceId: string): Promise<Row[]> {
  const [skills, figures, { run }] = await Promise.all([
    liveSkills(db, workspaceId),
    suiteFigures(db, workspaceId),
    latestRouting(db, workspaceId),
  ]);
  const routedOf = run ? await routingFigures(db, run, skills) : () => [];
  return (await withLint(db, workspaceId, skills)).map((skill) => {
    const { id, name, versionId, version, tokens, findings } = skill;
    const suites = skill.suites.map((suite) => ({ ...suite, ...(figures.get(suite.id) ?? UNMEASURED) }));
    // Being on offer does not test a skill that has no queries, unless it took those of others.
    const routed = routedOf(skill).filter(({ triggers }) => triggers.recall || triggers.falseTriggers > 0);
    const lines = combine(
      suites.flatMap(({ models }) => models),
      routed,
    );
    return {
      id,
      name,
      versionId,
      version,
      tokens,
      findings,
      suites,
      lines: lines.filter(({ score, triggers }) => score || triggers),
    };
  });
}
