import type { Metadata } from "next";
import type { ReactNode } from "react";

import { SignInPage } from "@/features/auth/sign-in-page";

export const metadata: Metadata = { title: "Sign in" };

type Props = { searchParams: Promise<{ next?: unknown; refused?: unknown }> };

export default async function Page({ searchParams }: Props): Promise<ReactNode> {
  const { next, refused } = await searchParams;
  return <SignInPage next={next} refused={refused} />;
}
