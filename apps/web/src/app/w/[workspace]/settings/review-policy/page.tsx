import type { Metadata } from "next";

export const metadata: Metadata = { title: "Review policy" };

export { PolicyPage as default } from "@/features/settings/policy-page";
