"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";

import type { VersionContent } from "./types";

type WithContentProps = { versionId: string; children(content: VersionContent): ReactNode };

export function WithContent({ versionId, children }: WithContentProps): ReactNode {
  // Only a purge changes a version, and that clears the cache.
  const options = useTRPC().skills.version.queryOptions(
    { skillVersionId: versionId },
    { staleTime: Infinity },
  );
  return <QueryState query={useQuery(options)}>{children}</QueryState>;
}
