"use client";

import { useQuery } from "@tanstack/react-query";
import { FileText, Plus } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page-header";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { Time } from "@/components/time";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { WorkspaceFindings } from "./findings-notice";
import type { Skill } from "./types";

function SkillsTable({ skills }: { skills: Skill[] }): ReactNode {
  return (
    <Table label="Skills">
      <TableHead>
        <Th className="w-full">Skill</Th>
        <Th>Live</Th>
        <Th className="max-sm:hidden">Latest</Th>
        <Th className="max-sm:hidden">Changed</Th>
      </TableHead>
      <TableBody>
        {skills.map(({ id, name, description, live, latest }) => (
          <Tr key={id} className="whitespace-nowrap">
            <Td className="max-w-0 py-2.5">
              <Link href={`/skills/${id}`} className="block truncate rounded-xs font-medium hover:underline">
                {name}
              </Link>
              <p className="truncate text-text-3">{description || "No description"}</p>
            </Td>
            <Td>{live ? `Version ${live.number}` : "None"}</Td>
            <Td className="max-sm:hidden">Version {latest.number}</Td>
            <Td className="text-text-3 max-sm:hidden">
              <Time date={latest.createdAt} />
            </Td>
          </Tr>
        ))}
      </TableBody>
    </Table>
  );
}

export function SkillsPage(): ReactNode {
  const paging = usePaging();
  const query = useQuery(useTRPC().skills.list.queryOptions({ cursor: paging.cursor }));
  const add = useCan("skills:write") && (
    <ButtonLink href="/skills/new" variant="primary" icon={Plus}>
      New skill
    </ButtonLink>
  );
  const empty = query.data?.items.length === 0 && !paging.cursor;
  return (
    <>
      <PageHeader
        title="Skills"
        description="The instructions that your agents follow, with every version kept."
        actions={!empty && add}
      />
      <WorkspaceFindings className="mb-4" />
      <Card>
        <QueryState query={query}>
          {({ items, nextCursor }) =>
            empty ? (
              <EmptyState icon={FileText} title="No skills yet" action={add}>
                A skill is a SKILL.md: a name, a description and instructions for an agent.{" "}
                {add ? "Upload one, or write it here." : "An editor of this workspace can add one."}
              </EmptyState>
            ) : (
              <>
                <SkillsTable skills={items} />
                <Pager paging={paging} next={nextCursor} />
              </>
            )
          }
        </QueryState>
      </Card>
    </>
  );
}
