"use client";

import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card, CardFooter } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { QueryState } from "@/components/query-state";
import { Time } from "@/components/time";
import { ROLE_WORDS } from "@/features/members/role-words";
import { SettingsFrame } from "@/features/settings/settings-frame";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { NewKeyDialog } from "./new-key-dialog";
import { RevokeDialog } from "./revoke-dialog";

type ApiKey = Outputs["apiKeys"]["list"][number];

function KeyRow({ apiKey, canWrite }: { apiKey: ApiKey; canWrite: boolean }): ReactNode {
  const { name, role, prefix, madeBy, createdAt, lastUsedAt } = apiKey;
  const [revoking, setRevoking] = useState(false);
  return (
    <li className="flex items-center justify-between gap-4 px-4 py-3">
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-2">
          <span className="wrap-anywhere font-medium">{name}</span>
          <Badge>{ROLE_WORDS[role].label}</Badge>
          <code className="text-sm text-text-3">{prefix}…</code>
        </div>
        <p className="wrap-anywhere mt-0.5 text-sm text-text-3">
          Made by {madeBy}, <Time date={createdAt} /> · {lastUsedAt ? "Last used " : "Never used"}
          {lastUsedAt && <Time date={lastUsedAt} />}
        </p>
      </div>
      {canWrite && (
        <Button size="sm" variant="danger" aria-label={`Revoke ${name}`} onClick={() => setRevoking(true)}>
          Revoke
        </Button>
      )}
      {revoking && <RevokeDialog apiKeyId={apiKey.id} name={name} onClose={() => setRevoking(false)} />}
    </li>
  );
}

export function ApiKeysPage(): ReactNode {
  const keys = useQuery(useTRPC().apiKeys.list.queryOptions());
  const canWrite = useCan("keys:write");
  const [adding, setAdding] = useState(false);

  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      New key
    </Button>
  );
  return (
    <SettingsFrame
      title="API keys"
      description="How the command line, CI and your own programs reach this workspace."
      actions={canWrite && add}
    >
      <QueryState query={keys}>
        {(list) => (
          <Card>
            {list.length === 0 ? (
              <EmptyState icon={KeyRound} title="No API keys">
                {canWrite ? "Make" : "Ask an admin for"} a viewer key to pull live skills, or an editor key to
                push versions and start runs.
              </EmptyState>
            ) : (
              <ul aria-label="API keys" className="divide-y">
                {list.map((apiKey) => (
                  <KeyRow key={apiKey.id} apiKey={apiKey} canWrite={canWrite} />
                ))}
              </ul>
            )}
            <CardFooter>
              No key can approve a review, or manage people and keys. A key is revoked when its maker stops
              being an admin.{!canWrite && " Only an admin can make or revoke one."}
            </CardFooter>
          </Card>
        )}
      </QueryState>
      {adding && <NewKeyDialog onClose={() => setAdding(false)} />}
    </SettingsFrame>
  );
}
