import { PASSWORD_LENGTH } from "@whetstone/server";
import type { Metadata } from "next";
import type { ReactNode } from "react";

import { ResetPage } from "@/features/auth/reset-page";

export const metadata: Metadata = { title: "Set a new password" };

export default function Page(): ReactNode {
  return <ResetPage minLength={PASSWORD_LENGTH.min} />;
}
