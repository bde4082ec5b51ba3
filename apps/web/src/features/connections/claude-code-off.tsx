"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";

import type { Connection } from "./types";

/**
 * True once the server has said that Claude Code is turned off. This only affects the page: the server enforces the
 * setting.
 */
export function useTurnedOff(provider: Connection["provider"]): boolean {
  const enabled = provider === "claude-code";
  const on = useQuery(useTRPC().connections.claudeCodeOn.queryOptions(undefined, { enabled }));
  return enabled && on.data === false;
}

export function ClaudeCodeOff({ className }: { className: string }): ReactNode {
  return (
    <Notice tone="warn" title="Claude Code is turned off on this server." className={className}>
      To turn it on, install Claude Code there, and restart Whetstone with{" "}
      <code>WHETSTONE_CLAUDE_CODE=1</code>.
    </Notice>
  );
}
