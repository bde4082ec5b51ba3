import { posix } from "node:path";

import { excerpt, groupBy, InputError, skillTokens } from "@whetstone/core";
import type { Db, SkillVersion } from "@whetstone/db";
import {
  alikeDescriptions,
  describeAlike,
  lintBySpecification,
  missingLinks,
  readDocuments,
  type SkillFinding,
} from "@whetstone/formats";
import { GUIDANCE_FILE, SKILL_FILE } from "@whetstone/formats/package";

import { remembered, rememberedEach } from "../remembered";
import type { FileEntry } from "../skills/files";
import type { LiveSkill } from "./live-skills";

const MOST_LINKS = 20;

type Stored = Pick<SkillVersion, "bytes" | "guidance" | "files">;

/** `ownName` is the name in its frontmatter. `tokens` is null when the skill cannot be read. */
type Linted = { ownName: string | null; tokens: number | null; findings: SkillFinding[] };

/** These are only warnings, since the file may be elsewhere in the skill's repository, which the server does not have. */
function lintLinks(text: string, { guidance, files }: Stored): SkillFinding[] {
  const paths = [SKILL_FILE, ...(files as FileEntry[]).map(({ path }) => path)];
  if (guidance !== null) paths.push(GUIDANCE_FILE);
  function exists(link: string): boolean {
    const path = posix.join(link, ".").replace(/\/$/, "");
    const isOutside = path === "." || path.split("/")[0] === "..";
    return isOutside || paths.some((own) => own === path || own.startsWith(`${path}/`));
  }
  const findings: SkillFinding[] = [];
  for (const { path, line } of missingLinks(text, exists)) {
    const message = `It links to “${excerpt(path, 120)}”, which is not among the skill's files. Add the file, or correct the link.`;
    if (findings.push({ level: "warning", code: "missing-link", message, line }) === MOST_LINKS) break;
  }
  return findings;
}

function lintVersion(stored: Stored): Linted {
  try {
    const { name, text, findings } = lintBySpecification(stored.bytes, null);
    const tokens = skillTokens(readDocuments(stored.bytes, stored.guidance));
    return { ownName: name, tokens, findings: [...findings, ...lintLinks(text, stored)] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const finding: SkillFinding = { level: "error", code: "unreadable-skill", message: error.message };
    return { ownName: null, tokens: null, findings: [finding] };
  }
}

/** The findings that take two skills, each with the id of the skill that it is about. */
function lintTogether(skills: readonly (LiveSkill & Linted)[]): [string, SkillFinding][] {
  const findings: [string, SkillFinding][] = [];
  const named = skills.filter(({ ownName }) => ownName);
  for (const [ownName, namesakes] of groupBy(named, (skill) => skill.ownName ?? "")) {
    for (const skill of namesakes) {
      const other = namesakes.find((each) => each !== skill);
      if (!other) continue;
      const message = `The SKILL.md of “${other.name}” also has the name “${ownName}”, and an agent loads only one of them. Rename one.`;
      findings.push([skill.id, { level: "error", code: "duplicate-name", message }]);
    }
  }
  for (const { skill, other, share } of alikeDescriptions(skills)) {
    const message = describeAlike(share, `“${other.name}”`);
    findings.push([skill.id, { level: "warning", code: "similar-description", message }]);
  }
  return findings;
}

/** Adds to each skill the size and the lint of its live version. */
export async function withLint(
  db: Db,
  workspaceId: string,
  skills: readonly LiveSkill[],
): Promise<(LiveSkill & Linted)[]> {
  const linted = await rememberedEach(
    skills,
    ({ versionId, contentHash }) => `lint ${versionId} ${contentHash}`,
    async (missing) => {
      const versions = await db.skillVersion.findMany({
        where: { workspaceId, id: { in: missing.map(({ versionId }) => versionId) } },
        select: { id: true, bytes: true, guidance: true, files: true },
      });
      const byId = new Map(versions.map((version) => [version.id, lintVersion(version)]));
      // A skill may have been deleted since it was listed.
      return ({ versionId }): Linted => byId.get(versionId) ?? { ownName: null, tokens: null, findings: [] };
    },
  );
  const library = skills.map(({ name, versionId }) => `${versionId} ${name}`);
  const together = await remembered("lint", library, async () => lintTogether(linted));
  const bySkill = groupBy(together, ([id]) => id);
  return linted.map((skill) => ({
    ...skill,
    findings: [...skill.findings, ...(bySkill.get(skill.id) ?? []).map(([, finding]) => finding)],
  }));
}
