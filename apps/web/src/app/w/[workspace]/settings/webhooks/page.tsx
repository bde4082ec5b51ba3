import type { Metadata } from "next";
import type { ReactNode } from "react";

import { WebhooksPage } from "@/features/webhooks/webhooks-page";

export const metadata: Metadata = { title: "Webhooks" };

export default function Page(): ReactNode {
  return <WebhooksPage />;
}
