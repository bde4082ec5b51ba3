import { PASSWORD_LENGTH } from "@whetstone/server";
import type { Metadata } from "next";
import type { ReactNode } from "react";

import { JoinPage } from "@/features/auth/join-page";
import { getSignInWays } from "@/features/auth/visitor";

export const metadata: Metadata = { title: "Join a workspace" };

export default async function Page(): Promise<ReactNode> {
  return <JoinPage minLength={PASSWORD_LENGTH.min} ways={await getSignInWays()} />;
}
