import type { Metadata } from "next";
import type { ReactNode } from "react";

import { ApiKeysPage } from "@/features/api-keys/api-keys-page";

export const metadata: Metadata = { title: "API keys" };

export default function Page(): ReactNode {
  return <ApiKeysPage />;
}
