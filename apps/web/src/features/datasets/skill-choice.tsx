"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Field, Select } from "@/components/field";
import { everyItem } from "@/features/runs/use-library";
import type { Skill } from "@/features/skills/types";
import { useTRPC } from "@/lib/trpc";

/** `value` is a skill's id, or "" for none. */
type SkillChoiceProps = { value: string; onChange(skillId: string): void };

/** Chooses the skill that a dataset is for. */
export function SkillChoice({ value, onChange }: SkillChoiceProps): ReactNode {
  const trpc = useTRPC();
  const client = useQueryClient();
  const { data: skills, error } = useQuery({
    queryKey: ["every-skill"],
    gcTime: 0,
    queryFn: () =>
      everyItem<Skill>((page) => client.fetchQuery(trpc.skills.list.queryOptions(page, { retry: false }))),
  });
  return (
    <Field
      label="Linked skill"
      hint="The Library measures a skill on the datasets that are linked to it."
      error={error?.message}
    >
      <Select value={value} disabled={!skills} onChange={(event) => onChange(event.target.value)}>
        <option value="">{skills ? "None" : "Loading…"}</option>
        {skills?.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
