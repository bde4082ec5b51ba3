import type { Metadata } from "next";
import type { ReactNode } from "react";

import { SignUpPage } from "@/features/auth/sign-up-page";

export const metadata: Metadata = { title: "Create your account" };

type Props = { searchParams: Promise<{ next?: unknown; refused?: unknown }> };

export default async function Page({ searchParams }: Props): Promise<ReactNode> {
  const { next, refused } = await searchParams;
  return <SignUpPage next={next} refused={refused} />;
}
