import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { TrialBadge } from "@/features/runs/cases/trials";

import { EpisodeLink } from "./episode-link";
import type { Placed } from "./types";
import { nameEpisode } from "./wording";

/** The case's other episodes in the run: each version, model and repeat. */
export function OthersCard({ run, episode }: Placed): ReactNode {
  if (episode.ofCase.every(({ callKey }) => callKey === episode.callKey)) return null;
  const own = { runNumber: run.number, callKey: episode.callKey };
  return (
    <Card role="region" aria-label="Episodes of this case">
      <CardHeader title="Episodes of this case" />
      <ul className="divide-y">
        {episode.ofCase.map((other) => {
          const place = { runNumber: run.number, callKey: other.callKey };
          const isOwn = other.callKey === own.callKey;
          const name = nameEpisode(run, other);
          return (
            <li
              key={other.callKey}
              aria-current={isOwn || undefined}
              className={clsx(
                "wrap-anywhere flex min-h-9 items-center gap-2 px-4 py-1 text-sm",
                isOwn && "bg-bg-subtle",
              )}
            >
              <TrialBadge {...other} />
              {isOwn ? (
                <span className="font-medium">{name}</span>
              ) : (
                <EpisodeLink {...place}>{name}</EpisodeLink>
              )}
              {isOwn ? (
                <span className="ml-auto shrink-0 text-text-3">This one</span>
              ) : (
                <EpisodeLink {...own} beside={place} className="ml-auto shrink-0">
                  Side by side<span className="sr-only"> with {name}</span>
                </EpisodeLink>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
