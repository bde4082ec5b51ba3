import type { Metadata } from "next";
import type { ReactNode } from "react";

import { SignUpPage } from "@/features/auth/sign-up-page";

export const metadata: Metadata = { title: "Create your account" };

type Props = { searchParams: Promise<{ next?: unknown }> };

export default async function Page({ searchParams }: Props): Promise<ReactNode> {
  return <SignUpPage next={(await searchParams).next} />;
}
