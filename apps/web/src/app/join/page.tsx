import { PASSWORD_LENGTH } from "@whetstone/server";
import type { Metadata } from "next";
import type { ReactNode } from "react";

import { JoinPage } from "@/features/auth/join-page";

export const metadata: Metadata = { title: "Join a workspace" };

export default function Page(): ReactNode {
  return <JoinPage minLength={PASSWORD_LENGTH.min} />;
}
