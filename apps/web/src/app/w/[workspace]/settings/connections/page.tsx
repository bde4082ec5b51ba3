import { PROVIDERS } from "@whetstone/server";
import type { Metadata } from "next";
import type { ReactNode } from "react";

import { ConnectionsPage } from "@/features/connections/connections-page";

export const metadata: Metadata = { title: "Connections" };

export default function Page(): ReactNode {
  return <ConnectionsPage providers={PROVIDERS} />;
}
