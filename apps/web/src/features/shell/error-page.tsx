"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { EmptyState } from "@/components/empty-state";

export function ErrorPage(): ReactNode {
  return (
    <EmptyState
      icon={TriangleAlert}
      heading="h1"
      title="This page could not be shown"
      action={<Button onClick={() => location.reload()}>Reload</Button>}
    >
      Nothing that you saved is lost. Reload the page. If this keeps happening, check the server's log.
    </EmptyState>
  );
}
