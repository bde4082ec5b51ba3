import type { Metadata } from "next";
import type { ReactNode } from "react";

import { HomePage } from "@/features/home/home-page";

export const metadata: Metadata = { title: "Home" };

export default function Page(): ReactNode {
  return <HomePage />;
}
