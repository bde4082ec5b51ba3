"use client";

import { useMutation } from "@tanstack/react-query";
import { describeRates } from "@whetstone/core/wording";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { formatCount } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { ClaudeCodeOff, useTurnedOff } from "./claude-code-off";
import { ConnectionDialog } from "./connection-dialog";
import { DeleteDialog } from "./delete-dialog";
import { takesAddress } from "./draft";
import { TestResults } from "./test-results";
import type { Connection, Providers } from "./types";
import { useBuiltInPrices } from "./use-built-in-prices";

type ConnectionRowProps = { connection: Connection; providers: Providers };

export function ConnectionRow({ connection, providers }: ConnectionRowProps): ReactNode {
  const { id, name, provider, baseUrl, cloud, hasKey, headerNames, models, concurrency } = connection;
  const test = useMutation(useTRPC().connections.test.mutationOptions());
  const canWrite = useCan("connections:write");
  const off = useTurnedOff(provider);
  const builtIns = useBuiltInPrices(connection);
  const [dialog, setDialog] = useState<"edit" | "delete" | null>(null);

  function edit(): void {
    // Clear the test result, since it will not apply to the edited settings.
    test.reset();
    setDialog("edit");
  }

  function describePrice(modelId: string): string | undefined {
    const price = new Map(Object.entries(connection.prices)).get(modelId);
    if (price) return describeRates(price);
    const listed = builtIns.get(modelId);
    return listed && `${describeRates(listed)}, by the list of ${listed.builtIn?.date}`;
  }

  const noKey = takesAddress(connection) ? "No key" : "Uses the server's sign-in";
  const facts = [
    baseUrl,
    cloud?.project,
    cloud?.region,
    hasKey ? "Key saved" : noKey,
    headerNames.length > 0 && `Sends ${headerNames.join(", ")}`,
    `${formatCount(concurrency, "call")} at once`,
  ];
  return (
    <li className="px-4 py-3.5">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 grow basis-72">
          <div className="flex flex-wrap items-center gap-x-2">
            <h2 className="wrap-anywhere font-semibold text-md">{name}</h2>
            {name !== providers[provider].label && <Badge>{providers[provider].label}</Badge>}
          </div>
          <p className="wrap-anywhere mt-1 text-sm text-text-3">{facts.filter(Boolean).join(" · ")}</p>
          <ul className="mt-2 flex flex-wrap gap-1.5">
            {models.map((modelId) => (
              <li
                key={modelId}
                className="wrap-anywhere rounded-sm border px-1.5 font-mono text-sm text-text-2"
              >
                {modelId}
                {describePrice(modelId) && (
                  <span className="ml-2 font-sans text-text-3">{describePrice(modelId)}</span>
                )}
              </li>
            ))}
          </ul>
        </div>
        {canWrite && (
          <div className="flex gap-2">
            <Button
              size="sm"
              aria-label={`Test ${name}`}
              disabled={off}
              busy={test.isPending}
              onClick={() => test.mutate({ connectionId: id, provider, baseUrl, models, concurrency })}
            >
              Test
            </Button>
            <Button size="sm" aria-label={`Edit ${name}`} onClick={edit}>
              Edit
            </Button>
            <Button
              size="icon"
              variant="ghost"
              icon={Trash2}
              aria-label={`Delete ${name}`}
              onClick={() => setDialog("delete")}
            />
          </div>
        )}
      </div>
      {off && <ClaudeCodeOff className="mt-3" />}
      <TestResults results={test.data} error={test.error} />
      {dialog === "edit" && (
        <ConnectionDialog saved={connection} providers={providers} onClose={() => setDialog(null)} />
      )}
      {dialog === "delete" && <DeleteDialog connection={connection} onClose={() => setDialog(null)} />}
    </li>
  );
}
