import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";

import { BatchPage } from "@/features/batches/batch-page";
import { toCount } from "@/features/runs/url-values";

type Props = { params: Promise<{ number: string }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Batch ${toCount((await params).number) || "not found"}` };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  return <BatchPage number={toCount((await params).number) || notFound()} />;
}
