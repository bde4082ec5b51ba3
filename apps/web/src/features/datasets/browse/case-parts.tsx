import { Bot } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

import { Checks, SealedBadge } from "../checks";
import type { Shown } from "../edit/types";
import { LongText } from "../long-text";
import { CaseWorkParts } from "./case-work";

const SPLITS = { train: "Training", validation: "Validation" };

export function Aside({ label, text }: { label: string; text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p className="text-sm text-text-3">
      <span className="font-medium">{label}:</span> <LongText text={text} />
    </p>
  );
}

export const contextText = ({ context }: Shown): string | undefined =>
  context?.map(({ role, content }) => `${role}: ${content}`).join("\n");

export function notesOf(item: Shown): [label: string, text: string | undefined][] {
  return [
    ["Observed failure", item.observedFailure],
    ["Desired behavior", item.desiredBehavior],
    ["Tags", item.tags?.join(", ")],
  ];
}

type CaseInputProps = { item: Shown; sealed?: boolean /** More badges. */; children?: ReactNode };

/** Shows every part of a case except its checks. */
export function CaseInput({ item, sealed = item.split === "sealed", children }: CaseInputProps): ReactNode {
  return (
    <>
      <Aside label="Earlier messages" text={contextText(item)} />
      <LongText text={item.input} />{" "}
      {sealed ? (
        <SealedBadge />
      ) : (
        item.split && item.split !== "sealed" && <Badge>{SPLITS[item.split]}</Badge>
      )}{" "}
      {item.writtenBy && (
        <span title={`Drafted by ${item.writtenBy}`}>
          <Badge icon={Bot}>Model-written</Badge>
        </span>
      )}{" "}
      {children}
      <CaseWorkParts item={item} />
      {notesOf(item).map(([label, text]) => (
        <Aside key={label} label={label} text={text} />
      ))}
    </>
  );
}

export function CaseChecks({ item }: { item: Shown }): ReactNode {
  return <Checks {...item} />;
}

export function WholeCase({ item, className }: { item: Shown; className?: string }): ReactNode {
  return (
    <div className={className}>
      <div>
        <CaseInput item={item} />
      </div>
      <CaseChecks item={item} />
    </div>
  );
}
