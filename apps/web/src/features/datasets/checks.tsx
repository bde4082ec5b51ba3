import type { Check } from "@whetstone/core";
import { demandsOf } from "@whetstone/core/wording";
import { Lock, TriangleAlert, Zap, ZapOff } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";

import { CaseFiles } from "./browse/case-files";
import { notesOnCheck } from "./check-notes";
import { LongText } from "./long-text";

const FIRST_EXPECTATIONS = 3;

function Expectations({ label, expectations }: { label: string; expectations: string[] }): ReactNode {
  const [all, setAll] = useState(false);
  const more = expectations.length - FIRST_EXPECTATIONS;
  return (
    <div className="py-px text-sm">
      <span className="text-text-3">{label}</span>{" "}
      <ul className="list-disc space-y-0.5 pl-4 marker:text-text-3">
        {expectations.slice(0, all ? undefined : FIRST_EXPECTATIONS).map((text) => (
          <li key={text}>
            <LongText text={text} />
          </li>
        ))}
      </ul>
      {more > 0 && (
        <button type="button" className="link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show ${more} more`}
        </button>
      )}
    </div>
  );
}

type ChecksProps = {
  checks?: Check[];
  threshold?: number;
  unsupported?: string | null;
  shouldTrigger?: boolean | null;
};

export function Checks({ checks = [], threshold, unsupported, shouldTrigger }: ChecksProps): ReactNode {
  if (typeof shouldTrigger === "boolean") {
    return (
      <Badge icon={shouldTrigger ? Zap : ZapOff}>
        {shouldTrigger ? "Should trigger" : "Should not trigger"}
      </Badge>
    );
  }
  if (unsupported || checks.every(({ weight }) => weight === 0)) {
    return (
      <div className="text-sm text-text-3">
        <Badge tone="warn" icon={TriangleAlert}>
          Left out of runs
        </Badge>{" "}
        {unsupported ?? (checks.length === 0 ? "It has no check." : "Every check has a weight of 0.")}
      </div>
    );
  }
  const isWeighted = checks.some(({ weight = 1 }) => weight !== 1);
  return (
    <>
      {isWeighted ? (
        checks.map((check, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two checks can be alike, and their order never changes here.
          <div key={index} className="flex items-baseline gap-2">
            <div className="min-w-0">
              <Demands checks={[check]} />
            </div>
            <Badge>Weight {check.weight ?? 1}</Badge>
          </div>
        ))
      ) : (
        <Demands checks={checks} />
      )}
      {threshold ? (
        <p className="py-px text-sm text-text-3">Passes when its checks score {threshold} or more.</p>
      ) : null}
    </>
  );
}

/** Each value has a box of its own, so that a phrase with a comma is seen to be one value. */
function Rule({ demand: [verb, values] }: { demand: [string, string[]] }): ReactNode {
  return (
    <div className="flex flex-wrap items-baseline gap-1 py-px text-sm">
      <span className="wrap-anywhere mr-0.5 text-text-3">{verb}</span>{" "}
      {[...new Set(values)].map((value) => (
        <code key={value} className="rounded-sm bg-bg-muted px-1">
          <LongText text={value} />
        </code>
      ))}
    </div>
  );
}

/** Shows each demand once, and all of the judge's expectations about one thing as one list. */
function Rules({ checks }: { checks: Check[] }): ReactNode {
  const demands = checks.filter(({ grader }) => grader !== "judge").flatMap(demandsOf);
  const judged = new Map<string, string[]>();
  for (const [label, values] of checks.filter(({ grader }) => grader === "judge").flatMap(demandsOf))
    judged.set(label, [...new Set([...(judged.get(label) ?? []), ...values])]);
  return (
    <>
      {[...new Map(demands.map((demand) => [JSON.stringify(demand), demand]))].map(([key, demand]) => (
        <Rule key={key} demand={demand} />
      ))}
      {[...judged].map(([label, expectations]) => (
        <Expectations key={label} label={label} expectations={expectations} />
      ))}
    </>
  );
}

const hasDetails = (check: Check): boolean =>
  check.name !== undefined || check.grader === "command" || notesOnCheck(check).length > 0;

function Demands({ checks }: { checks: Check[] }): ReactNode {
  if (!checks.some(hasDetails)) return <Rules checks={checks} />;
  return checks.map((check, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two checks can be alike, and their order never changes here.
    <div key={index} className={hasDetails(check) ? "my-1 border-l-2 pl-2" : undefined}>
      {check.name && <p className="wrap-anywhere pt-0.5 font-medium text-sm text-text-2">{check.name}</p>}
      <Rules checks={[check]} />
      {check.grader === "command" && <CaseFiles label="The check's files" files={check.files} />}
      {notesOnCheck(check).map((note) => (
        <p key={note} className="wrap-anywhere text-sm text-text-3">
          {note}
        </p>
      ))}
    </div>
  ));
}

export function SealedBadge(): ReactNode {
  return <Badge icon={Lock}>Sealed</Badge>;
}
