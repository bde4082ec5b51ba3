import type { ReactNode } from "react";

import { Card, CardFooter, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { ScoreFigure } from "@/features/runs/score-figure";
import { formatCount } from "@/lib/format";
import type { Outputs } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

type Overview = Outputs["workspace"]["overview"];

function SkillRow({ id, name, liveVersion, measured }: Overview["skills"][number]): ReactNode {
  const canRun = useCan("runs:write");
  return (
    <Tr className="h-14 whitespace-nowrap">
      <Td className="w-1/2 min-w-32 max-w-0">
        <Link href={`/skills/${id}`} className="block truncate rounded-xs font-medium hover:underline">
          {name}
        </Link>
        <span className="text-sm text-text-3">
          {liveVersion === null ? "No version is live" : `Version ${liveVersion} is live`}
        </span>
      </Td>
      <Td numeric className="max-sm:whitespace-normal">
        {measured ? <ScoreFigure {...measured} /> : <span className="text-text-3">Not measured</span>}
      </Td>
      <Td className="w-1/2 min-w-40 max-w-0 pl-10 max-sm:hidden">
        {measured && (
          <>
            <span className="block truncate">
              {measured.dataset.name} <span className="text-text-3">v{measured.dataset.version}</span>
            </span>
            <span className="block truncate text-sm text-text-3">{measured.targets.join(", ")}</span>
          </>
        )}
      </Td>
      <Td numeric>
        {measured ? (
          <Link href={`/runs/${measured.runNumber}`} className="link">
            Run {measured.runNumber}
          </Link>
        ) : (
          canRun && (
            <Link href={`/runs/new?skill=${id}`} aria-label={`Start one for ${name}`} className="link">
              Start one
            </Link>
          )
        )}
      </Td>
    </Tr>
  );
}

export function LiveSkills({ skills, skillCount }: Pick<Overview, "skills" | "skillCount">): ReactNode {
  return (
    <Card>
      <CardHeader
        title="Skills"
        note="The latest score of each live version"
        actions={
          <Link href="/skills" className="link text-sm">
            All skills
          </Link>
        }
      />
      <Table label="Live skills">
        <TableHead>
          <Th>Skill</Th>
          <Th numeric>Score</Th>
          <Th className="pl-10 max-sm:hidden">Dataset and target</Th>
          <Th numeric>Run</Th>
        </TableHead>
        <TableBody>
          {skills.map((skill) => (
            <SkillRow key={skill.id} {...skill} />
          ))}
        </TableBody>
      </Table>
      {skills.length < skillCount && (
        <CardFooter>
          The first {skills.length} of {formatCount(skillCount, "skill")}, by name.
        </CardFooter>
      )}
    </Card>
  );
}
