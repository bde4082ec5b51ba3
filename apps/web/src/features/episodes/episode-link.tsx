import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Link } from "@/components/link";

import { episodeAddress } from "./address";

type EpisodeLinkProps = Parameters<typeof episodeAddress>[0] & {
  beside?: Parameters<typeof episodeAddress>[1];
  className?: string;
  children: ReactNode;
};

export function EpisodeLink({ beside, className, children, ...place }: EpisodeLinkProps): ReactNode {
  return (
    <Link href={episodeAddress(place, beside)} className={clsx("link", className)}>
      {children}
    </Link>
  );
}
