import { CASE_NAMES, nameSection, UNCOVERED } from "@whetstone/core/result";
import { isEarlier } from "@whetstone/core/rules";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Card, CardFooter, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import type { Checks, Review } from "../types";
import { CheckRow, Findings } from "./check-row";
import { CopyList } from "./copy-list";
import { TheseCasesCheck } from "./these-cases-check";
import { VerdictCheck } from "./verdict-check";

function Regressions({ state, found }: Checks["regressions"]): ReactNode {
  if (!found) {
    return (
      <CheckRow state={state} title="Regressions">
        No run has tried both texts on the same cases under today's grading rules.
      </CheckRow>
    );
  }
  const { runNumber, candidate, use, cases, fixed, broken, listed } = found;
  const href = (query: Record<string, string>): string =>
    `/runs/${runNumber}?${new URLSearchParams({ tab: "cases", candidate: String(candidate), use, ...query })}`;
  return (
    <CheckRow state={state} title={broken > 0 ? "Regressions" : "No regressions"}>
      <p>
        Of {counted(cases, CASE_NAMES[use])} in run {found.runNumber}, {broken} broke and{" "}
        {counted(fixed, "was", "were")} fixed{isEarlier(found.rules) && ", under earlier grading rules"}.{" "}
        {broken > 0 && (
          <Link href={href({ show: "broken" })} className="link">
            Read the answers
          </Link>
        )}
      </p>
      <Findings>
        {listed.map(({ id, input }) => (
          <li key={id} className="flex gap-2">
            <Link href={href({ search: id })} className="link min-h-6 max-w-1/2 shrink-0 truncate">
              Case {id}
            </Link>
            <span className="line-clamp-2">{input}</span>
          </li>
        ))}
      </Findings>
    </CheckRow>
  );
}

function Passages({ texts }: { texts: string[] }): ReactNode {
  return (
    <Findings>
      {[...new Set(texts)].map((text) => (
        <li key={text}>
          <del className="no-underline">{text}</del>
        </li>
      ))}
    </Findings>
  );
}

function Protection({ state, sections, touched }: Checks["protection"]): ReactNode {
  if (state === "passed") {
    return (
      <CheckRow state={state} title="Protected sections untouched">
        {sections > 0
          ? `${counted(sections, "section is", "sections are")} as before.`
          : "SKILL.md and the changed files have none."}
      </CheckRow>
    );
  }
  return (
    <CheckRow state={state} title={state === "blocked" ? "Protected sections touched" : "Protection lifted"}>
      <p>
        {state === "blocked"
          ? "Untick the edit, or put this back as it was. To unprotect a section, request a separate review that only removes its whetstone:keep markers."
          : "The whetstone:keep markers are removed. The text is the same, but later edits may change it."}
      </p>
      <Passages texts={touched} />
    </CheckRow>
  );
}

function RemovedRules({ state, count, rules, sections }: Checks["removedRules"]): ReactNode {
  const title = count > 0 ? "Removed rules" : "No rule removed";
  return (
    <CheckRow state={state} title={sections ? "Removed sections" : title}>
      {sections && (
        <>
          <p>
            {counted(sections.length, "section is", "sections are")} gone. {UNCOVERED}
          </p>
          <ul className="list-disc space-y-1 pl-4">
            {sections.map((section) => (
              <li key={section.line}>{nameSection(section)}</li>
            ))}
          </ul>
        </>
      )}
      <p>
        {count > 0
          ? `${counted(count, "sentence is", "sentences are")} gone, or lost a word such as “never”.`
          : "Each sentence is still there, or only reworded."}
        {count > rules.length && ` These are the first ${rules.length}.`}
      </p>
      <Passages texts={rules} />
    </CheckRow>
  );
}

function CopiedText({ state, cases, count, copies, unread = [] }: Checks["copiedText"]): ReactNode {
  const unsearched = cases > 0 && unread.length > 0 && ` Too large to search: ${unread.join(", ")}.`;
  if (count === 0) {
    return (
      <CheckRow state={state} title={state === "passed" ? "No case text copied" : "Text copied from cases"}>
        {cases > 0
          ? `No added phrase appears in the ${counted(cases, "case")}.`
          : "This skill has not been run on a dataset."}
        {unsearched}
      </CheckRow>
    );
  }
  return (
    <CheckRow state={state} title="Text copied from cases">
      <p>
        The skill contains text from {counted(count, "case")}, which can raise a score without helping on new
        ones.
        {count > copies.length && ` These are the first ${copies.length}.`}
        {unsearched}
      </p>
      <CopyList copies={copies} />
    </CheckRow>
  );
}

function Base({ state, base, live, owed }: Checks["base"]): ReactNode {
  if (base !== live) {
    return (
      <CheckRow state={state} title="Base is no longer live">
        This review is based on v{base}, but v{live} is live now.
      </CheckRow>
    );
  }
  return (
    <CheckRow state={state} title={owed ? "Base has moved" : "Base is still the live version"}>
      {owed ? `Measure the text against v${base} before it can be approved.` : `It replaces v${base}.`}
    </CheckRow>
  );
}

function tally(checks: Checks): string {
  const count = (state: string): number =>
    Object.values(checks).filter((check) => check.state === state).length;
  const [warnings, blocks] = [count("warning"), count("blocked")];
  return [
    `${count("passed")} passed`,
    warnings && counted(warnings, "warning"),
    blocks && `${blocks} blocking`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function ChecksCard({ review }: { review: Review }): ReactNode {
  const { checks, state } = review;
  return (
    <Card id="checks" tabIndex={-1} role="region" aria-label="Checks" className="outline-none">
      <CardHeader title="Checks" actions={<span className="text-sm text-text-3">{tally(checks)}</span>} />
      <ul className="divide-y">
        <VerdictCheck review={review} />
        {checks.theseCases && <TheseCasesCheck {...checks.theseCases} />}
        <Regressions {...checks.regressions} />
        <Protection {...checks.protection} />
        <RemovedRules {...checks.removedRules} />
        <CopiedText {...checks.copiedText} />
        <Base {...checks.base} />
      </ul>
      {(state === "approved" || state === "rejected") && (
        <CardFooter>These are the checks as they were when the review was {state}.</CardFooter>
      )}
    </Card>
  );
}
