"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/card";
import { FormDialog } from "@/components/form-dialog";
import { Link } from "@/components/link";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { SkillChoice } from "./skill-choice";
import type { Dataset } from "./types";

function LinkDialog({ dataset, onClose }: { dataset: Dataset; onClose(): void }): ReactNode {
  const trpc = useTRPC();
  const client = useQueryClient();
  const [skillId, setSkillId] = useState(dataset.skill?.id ?? "");
  const link = useMutation(
    trpc.datasets.link.mutationOptions({
      async onSuccess() {
        await client.invalidateQueries(trpc.datasets.pathFilter());
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      title="Which skill is this dataset for?"
      submitLabel="Save"
      change={link}
      onSubmit={() => link.mutate({ datasetId: dataset.id, skillId: skillId || null })}
      onClose={onClose}
    >
      <SkillChoice value={skillId} onChange={setSkillId} />
    </FormDialog>
  );
}

/** The skill that a dataset is linked to. */
export function SkillCard({ dataset }: { dataset: Dataset }): ReactNode {
  const { skill, suitePath } = dataset;
  const [changing, setChanging] = useState(false);
  const change = useCan("datasets:write") && (
    <Button size="sm" onClick={() => setChanging(true)}>
      {skill ? "Change link" : "Link to a skill"}
    </Button>
  );
  return (
    <>
      <Card>
        <CardHeader title="Skill" actions={change} />
        <CardBody className="wrap-anywhere py-2.5">
          {skill ? (
            <Link href={`/skills/${skill.id}`} className="rounded-xs font-medium hover:underline">
              {skill.name}
            </Link>
          ) : (
            <span className="text-text-3">Not linked, so the Library does not use it.</span>
          )}
        </CardBody>
        {suitePath !== null && (
          <CardFooter>
            This dataset is pushed from a repository. When its suite changes there, the next version has only
            the suite's cases.
          </CardFooter>
        )}
      </Card>
      {changing && <LinkDialog dataset={dataset} onClose={() => setChanging(false)} />}
    </>
  );
}
