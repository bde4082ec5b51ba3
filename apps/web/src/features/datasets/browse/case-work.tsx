import type { CaseWork } from "@whetstone/core";
import type { ReactNode } from "react";

import { formatCount, formatNumber } from "@/lib/format";

import { LongText } from "../long-text";
import { CaseFiles } from "./case-files";

type Part = [label: string, text: string | undefined, isCode?: boolean];

/** What a case gives to an agent, apart from its files. */
export function workPartsOf({
  setup,
  replies = [],
  tools,
  mocks = [],
  env = {},
  maxTurns,
  timeLimitMs,
}: CaseWork): Part[] {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const limits = [
    maxTurns && formatCount(maxTurns, "turn"),
    timeLimitMs && `${formatNumber(timeLimitMs / 1000)} s`,
  ];
  return [
    ["Set-up", setup?.trimEnd(), true],
    ...replies.map((reply, index): Part => [replies.length > 1 ? `Reply ${index + 1}` : "Reply", reply]),
    ["Tools", tools && (tools.join(", ") || "None")],
    ...mocks.map(
      ({ name, result, failed }): Part => [
        `Mock ${name} ${failed ? "fails with" : "returns"}`,
        result || "Nothing",
        true,
      ],
    ),
    ["Variables", variables.sort().join("\n"), true],
    ["Limits", limits.filter(Boolean).join(", ")],
  ];
}

export function CaseWorkParts({ item }: { item: CaseWork }): ReactNode {
  return (
    <>
      <CaseFiles label="Attached files" files={item.files} />
      {workPartsOf(item).map(
        ([label, text, isCode]) =>
          text && (
            <p key={label} className="text-sm text-text-3">
              <span className="font-medium">{label}:</span>{" "}
              <span className={isCode ? "font-mono text-text-2" : undefined}>
                <LongText text={text} />
              </span>
            </p>
          ),
      )}
    </>
  );
}
