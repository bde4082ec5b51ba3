"use client";

import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Card, CardBody } from "@/components/card";
import { Failure } from "@/components/failure";
import { useWorkspaceRouter } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

export function RunExample({ primary }: { primary: boolean }): ReactNode {
  const router = useWorkspaceRouter();
  const run = useMutation(
    useTRPC().example.run.mutationOptions({
      onSuccess: ({ runNumber }) => router.push(`/runs/${runNumber}`),
    }),
  );
  if (!useCan("runs:write")) return null;
  return (
    <Card>
      <CardBody className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <div className="grow basis-64">
          <h2 className="font-semibold text-md">See a real run, with no key</h2>
          <p className="text-text-3">
            The example imports a model-written help desk skill and its requests, and improves the skill's
            routing table. A keyword router answers the requests instead of a language model, so the run costs
            nothing.
          </p>
        </div>
        <Button
          variant={primary ? "primary" : "secondary"}
          icon={Play}
          busy={run.isPending || run.isSuccess}
          onClick={() => run.mutate()}
        >
          Run the example
        </Button>
      </CardBody>
      <Failure error={run.error} flush title="Not started." />
    </Card>
  );
}
