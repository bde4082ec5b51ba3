"use client";

import type { ReactNode } from "react";

import { BarePage } from "@/features/shell/bare-page";
import { ErrorPage } from "@/features/shell/error-page";

export default function RootError(): ReactNode {
  return (
    <BarePage>
      <ErrorPage />
    </BarePage>
  );
}
