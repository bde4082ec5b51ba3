import { lowestRoleFor } from "@whetstone/server/roles";
import { Check } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import type { Outputs } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

const STEPS = [
  {
    id: "connection",
    title: "Connect a model",
    text: "Anthropic, OpenAI, Google, your cloud account, or a local server such as Ollama, which needs no key.",
    action: "Add a connection",
    href: "/settings/connections",
    scope: "connections:write",
  },
  {
    id: "skill",
    title: "Add a skill",
    text: "The SKILL.md that you want to measure or improve. Upload one, or write it here.",
    action: "Add a skill",
    href: "/skills/new",
    scope: "skills:write",
  },
  {
    id: "dataset",
    title: "Import a dataset",
    text: "Inputs with the answers that you expect, or queries that should and should not load the skill. Use a spreadsheet, CSV, JSON or YAML.",
    action: "Import a dataset",
    href: "/datasets/import",
    scope: "datasets:write",
  },
  {
    id: "run",
    title: "Start a run",
    text: "Check the run's plan, then watch as each edit is tried, and kept or rejected.",
    action: "Set up a run",
    href: "/runs/new",
    scope: "runs:write",
  },
] as const;

type StepProps = { step: (typeof STEPS)[number]; number: number; done: boolean; next: boolean };

function Step({ step: { title, text, action, href, scope }, number, done, next }: StepProps): ReactNode {
  const allowed = useCan(scope);
  return (
    <li className="flex gap-3.5 p-4 sm:items-center">
      {done ? (
        <span className="grid size-7 shrink-0 place-items-center rounded-full bg-good-bg text-good">
          <Check role="img" aria-label="Done" />
        </span>
      ) : (
        <span className="grid size-7 shrink-0 place-items-center rounded-full border border-border-strong font-medium text-sm text-text-2">
          {number}
        </span>
      )}
      <div className="flex grow flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <div className="grow basis-64">
          <h3 className="font-medium">{title}</h3>
          <p className="text-text-3">{text}</p>
        </div>
        {!done && allowed && (
          <ButtonLink href={href} variant={next ? "primary" : "secondary"}>
            {action}
          </ButtonLink>
        )}
        {!done && !allowed && (
          <span className="text-sm text-text-3">Needs the {lowestRoleFor(scope)} role</span>
        )}
      </div>
    </li>
  );
}

export function FirstSteps({ has }: Pick<Outputs["workspace"]["overview"], "has">): ReactNode {
  const left = STEPS.filter(({ id }) => !has[id]);
  return (
    <Card>
      <CardHeader
        title="Steps to a run of your own"
        note={`${STEPS.length - left.length} of ${STEPS.length} done`}
      />
      <ol aria-label="Steps to a run of your own" className="divide-y">
        {STEPS.map((step, index) => (
          <Step
            key={step.id}
            step={step}
            number={index + 1}
            done={has[step.id]}
            next={has.example && step === left[0]}
          />
        ))}
      </ol>
    </Card>
  );
}
