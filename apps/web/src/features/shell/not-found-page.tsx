import { SearchX } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { EmptyState } from "@/components/empty-state";

export function NotFoundPage(): ReactNode {
  return (
    <EmptyState
      icon={SearchX}
      heading="h1"
      title="Page not found"
      action={<ButtonLink href="/">Go to Home</ButtonLink>}
    >
      There is nothing at this address. Check the link, or start again from Home.
    </EmptyState>
  );
}
