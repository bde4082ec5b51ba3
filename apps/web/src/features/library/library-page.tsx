"use client";

import { CalendarClock } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { PageHeader } from "@/components/page-header";
import { BatchNotice } from "@/features/batches/batch-notice";
import { MeasureAll } from "@/features/batches/measure-all";

import { LibraryBody } from "./library-body";

export function LibraryPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Library"
        description="How each live skill does on its own suites, and which skill takes whose queries."
        actions={
          <>
            <ButtonLink href="/library/batches" icon={CalendarClock}>
              Batches
            </ButtonLink>
            <MeasureAll />
          </>
        }
      />
      <BatchNotice />
      <LibraryBody />
    </>
  );
}
