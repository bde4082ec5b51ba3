"use client";

import { type ReactNode, useSyncExternalStore } from "react";

const MINUTE_MS = 60_000;
const TICK_MS = 10_000;

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

function describe(date: Date): string {
  const minutes = Math.floor((Date.now() - date.getTime()) / MINUTE_MS);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return date.toLocaleDateString("en-US", { dateStyle: "medium" });
}

/** "5 min ago", or a date. The server knows neither the reader's clock nor their zone, so it renders the day in UTC. */
export function Time({ date }: { date: Date }): ReactNode {
  const iso = date.toISOString();
  const local = useSyncExternalStore(
    subscribe,
    () => describe(date),
    () => null,
  );
  return (
    <time dateTime={iso} title={local ? date.toLocaleString() : iso} className="whitespace-nowrap">
      {local ?? iso.slice(0, 10)}
    </time>
  );
}
