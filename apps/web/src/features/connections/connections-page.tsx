"use client";

import { useQuery } from "@tanstack/react-query";
import { Plug, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardFooter } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { QueryState } from "@/components/query-state";
import { SettingsFrame } from "@/features/settings/settings-frame";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { ConnectionDialog } from "./connection-dialog";
import { ConnectionRow } from "./connection-row";
import type { Providers } from "./types";

export function ConnectionsPage({ providers }: { providers: Providers }): ReactNode {
  const connections = useQuery(useTRPC().connections.list.queryOptions());
  const canWrite = useCan("connections:write");
  const [adding, setAdding] = useState(false);

  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      Add connection
    </Button>
  );
  return (
    <SettingsFrame
      title="Connections"
      description="The models that this workspace's runs can use."
      actions={canWrite && add}
    >
      <QueryState query={connections}>
        {(list) => (
          <Card>
            {list.length === 0 ? (
              <EmptyState icon={Plug} title="No connections yet">
                A run needs a model. {canWrite ? "Add" : "Ask an admin to add"} a key for Anthropic, OpenAI or
                Google, your account on Azure, Bedrock or Vertex, or the address of an OpenAI-compatible
                server. Ollama, LM Studio and llama.cpp need no key, and nor does Claude Code when it is
                signed in on the server.
              </EmptyState>
            ) : (
              <ul aria-label="Connections" className="divide-y">
                {list.map((connection) => (
                  <ConnectionRow key={connection.id} connection={connection} providers={providers} />
                ))}
              </ul>
            )}
            <CardFooter>
              Keys are stored encrypted and never shown again.{" "}
              {canWrite
                ? "A test makes one small call to each model."
                : "Only an admin can change a connection."}
            </CardFooter>
          </Card>
        )}
      </QueryState>
      {adding && <ConnectionDialog providers={providers} onClose={() => setAdding(false)} />}
    </SettingsFrame>
  );
}
