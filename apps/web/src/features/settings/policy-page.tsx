"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Card, CardBody, CardFooter } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { Failure } from "@/components/failure";
import { Field, Select } from "@/components/field";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { QueryState } from "@/components/query-state";
import { seenAfter } from "@/lib/errors";
import { type Inputs, type Outputs, useTRPC } from "@/lib/trpc";
import { useKept } from "@/lib/use-kept";
import { useCan } from "@/lib/viewer";

import { policyWarning } from "./policy-warning";
import { SettingsFrame } from "./settings-frame";

type Changes = Partial<Inputs["members"]["setPolicy"]>;

function PolicyForm({ saved }: { saved: Outputs["members"]["policy"] }): ReactNode {
  const queryClient = useQueryClient();
  const canWrite = useCan("policy:write");
  const [changes, setChanges] = useKept<Changes>("review policy", {});
  const save = useMutation(
    useTRPC().members.setPolicy.mutationOptions({
      // Refresh every query, because open reviews show how many approvals the policy requires.
      onSuccess: () => queryClient.invalidateQueries().then(() => setChanges({})),
    }),
  );

  function change(more: Changes): void {
    save.reset();
    setChanges({ seen: saved.stamp, ...changes, ...more });
  }

  const policy = { ...saved, ...changes };
  const { approvalsNeeded, selfApproval } = policy;
  const warning = policyWarning(policy);
  return (
    <form
      className="max-w-2xl"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({
          approvalsNeeded,
          selfApproval,
          seen: seenAfter(save.error, changes.seen ?? saved.stamp),
        });
      }}
    >
      <Card>
        <CardBody className="space-y-5">
          <Field
            label="Approvals needed"
            hint="How many different reviewers or admins must approve a version before it goes live."
          >
            <Select
              className="w-24"
              disabled={!canWrite}
              value={approvalsNeeded}
              onChange={(event) => change({ approvalsNeeded: Number(event.target.value) })}
            >
              {[1, 2, 3].map((count) => (
                <option key={count}>{count}</option>
              ))}
            </Select>
          </Field>
          <div>
            <Checkbox
              label="Let people approve their own requests"
              aria-describedby="self-approval-note"
              disabled={!canWrite}
              checked={selfApproval}
              onChange={(event) => change({ selfApproval: event.target.checked })}
            />
            <p id="self-approval-note" className="mt-1 ml-6 text-sm text-text-3">
              They still need the reviewer role, and the record says "self-approved".
            </p>
          </div>
          <div aria-live="polite" className="empty:hidden">
            {warning && (
              <Notice tone="warn" title="Too few reviewers for this policy.">
                {warning} An admin can{" "}
                <Link href="/settings/members" className="link underline">
                  add reviewers
                </Link>
                .
              </Notice>
            )}
          </div>
          <Failure error={save.error} />
        </CardBody>
        {canWrite ? (
          <CardFooter className="flex items-center justify-end gap-3">
            <span role="status">{save.isSuccess && "Saved."}</span>
            <Button type="submit" variant="primary" className="text-base" busy={save.isPending}>
              Save policy
            </Button>
          </CardFooter>
        ) : (
          <CardFooter>Only an admin can change the policy.</CardFooter>
        )}
      </Card>
    </form>
  );
}

export function PolicyPage(): ReactNode {
  const policy = useQuery(useTRPC().members.policy.queryOptions());
  return (
    <SettingsFrame title="Review policy" description="What it takes for a new version of a skill to go live.">
      <QueryState query={policy}>{(saved) => <PolicyForm saved={saved} />}</QueryState>
    </SettingsFrame>
  );
}
