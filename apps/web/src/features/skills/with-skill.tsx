"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { PageHeader } from "@/components/page-header";
import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";

import type { Skill } from "./types";

export const SKILLS_TRAIL = [{ label: "Skills", href: "/skills" }];

/** A page about one skill. It keeps a heading and a way back while the skill is loading or missing. */
export function WithSkill({ id, children }: { id: string; children(skill: Skill): ReactNode }): ReactNode {
  const query = useQuery(useTRPC().skills.get.queryOptions({ skillId: id }));
  return (
    <>
      {!query.data && <PageHeader title="Skill" breadcrumbs={SKILLS_TRAIL} />}
      <QueryState query={query}>{children}</QueryState>
    </>
  );
}
