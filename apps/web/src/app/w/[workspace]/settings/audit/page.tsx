import type { Metadata } from "next";
import type { ReactNode } from "react";

import { AuditPage } from "@/features/audit/audit-page";

export const metadata: Metadata = { title: "Audit log" };

export default function Page(): ReactNode {
  return <AuditPage />;
}
