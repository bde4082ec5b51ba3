import { LibraryBig } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { EmptyState } from "@/components/empty-state";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { useCan } from "@/lib/viewer";

const PUSH = <code className="whitespace-nowrap text-text">whetstone push DIR --server ADDRESS</code>;

export function NoSkills(): ReactNode {
  const action = useCan("skills:write") && (
    <>
      <ButtonLink href="/settings/api-keys">Make an API key</ButtonLink>
      <ButtonLink href="/skills/new">Add a skill</ButtonLink>
    </>
  );
  return (
    <EmptyState icon={LibraryBig} title="No skills yet" action={action}>
      Push a repository of skills with their suites. Make an API key, put it in WHETSTONE_API_KEY, and run:{" "}
      <span className="my-2 block">{PUSH}</span> Or add one skill here, and link a dataset to it on its page.
    </EmptyState>
  );
}

export function NoSuites(): ReactNode {
  return (
    <Notice flush title="No skill has a suite yet.">
      A skill is measured on the datasets that are linked to it. Link one on the page of a skill or of a{" "}
      <Link href="/datasets" className="link underline">
        dataset
      </Link>
      , or push a repository with its suites: {PUSH}.
    </Notice>
  );
}
