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
import { useViewer } from "@/lib/viewer";

import { NewKeyDialog } from "./new-key-dialog";
import { RevokeDialog } from "./revoke-dialog";

type ApiKey = Outputs["apiKeys"]["list"][number];

function KeyRow({ apiKey }: { apiKey: ApiKey }): ReactNode {
  const { name, role, prefix, madeBy, mine, createdAt, lastUsedAt } = apiKey;
  const canRevoke = useViewer().role === "admin" || mine;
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
          Made by {mine ? "you" : madeBy}, <Time date={createdAt} /> ·{" "}
          {lastUsedAt ? "Last used " : "Never used"}
          {lastUsedAt && <Time date={lastUsedAt} />}
        </p>
      </div>
      {canRevoke && (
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
      actions={add}
    >
      <QueryState query={keys}>
        {(list) => (
          <Card>
            {list.length === 0 ? (
              <EmptyState icon={KeyRound} title="No API keys">
                Make a viewer key to pull live skills, or an editor key to push versions and start runs.
              </EmptyState>
            ) : (
              <ul aria-label="API keys" className="divide-y">
                {list.map((apiKey) => (
                  <KeyRow key={apiKey.id} apiKey={apiKey} />
                ))}
              </ul>
            )}
            <CardFooter>
              A key acts as the person who made it, so push with a key of your own. No key can approve a
              review, or manage people and keys. A key is revoked when that person leaves the workspace, or is
              given a lower role than the key has.
            </CardFooter>
          </Card>
        )}
      </QueryState>
      {adding && <NewKeyDialog onClose={() => setAdding(false)} />}
    </SettingsFrame>
  );
}
