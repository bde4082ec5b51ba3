import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";

import { EpisodePage } from "@/features/episodes/episode-page";
import { toCount } from "@/features/runs/url-values";

type Props = { params: Promise<{ number: string }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Episode of run ${toCount((await params).number) || "not found"}` };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  return <EpisodePage runNumber={toCount((await params).number) || notFound()} />;
}
