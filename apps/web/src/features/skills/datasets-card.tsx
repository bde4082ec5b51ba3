"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card, CardBody, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { QueryState } from "@/components/query-state";
import { formatCount } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

/** The datasets that are linked to a skill. */
export function DatasetsCard({ skillId }: { skillId: string }): ReactNode {
  const query = useQuery(useTRPC().datasets.ofSkill.queryOptions({ skillId }));
  const add = useCan("datasets:write") && (
    <ButtonLink href={`/datasets/import?skill=${skillId}`} size="sm">
      Import one
    </ButtonLink>
  );
  return (
    <Card>
      <CardHeader title="Datasets" actions={add} />
      <QueryState query={query}>
        {(datasets) =>
          datasets.length === 0 ? (
            <CardBody className="py-2.5 text-text-3">
              None is linked to this skill. A dataset's own page can link it.
            </CardBody>
          ) : (
            <ul aria-label="Linked datasets" className="max-h-96 divide-y overflow-y-auto">
              {datasets.map(({ id, name, kind, caseCount }) => (
                <li key={id} className="px-4 py-2.5">
                  <Link
                    href={`/datasets/${id}`}
                    className="wrap-anywhere rounded-xs font-medium hover:underline"
                  >
                    {name}
                  </Link>
                  <p className="text-sm text-text-3">
                    {kind === "trigger" ? "Trigger set" : "Task set"} · {formatCount(caseCount, "case")}
                  </p>
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
    </Card>
  );
}
