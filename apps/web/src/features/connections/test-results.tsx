import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Failure } from "@/components/failure";
import { InView } from "@/components/in-view";
import { formatDuration } from "@/lib/format";

import type { ModelTest } from "./types";

type TestResultsProps = { results: ModelTest[] | undefined; error: { message: string } | null };

function Result({ result }: { result: ModelTest }): ReactNode {
  return (
    <li className="wrap-anywhere px-3 py-2">
      <div className="flex flex-wrap items-center gap-x-2">
        <Badge tone={result.ok ? "good" : "bad"} icon={result.ok ? Check : X}>
          {result.ok ? "Works" : "Failed"}
        </Badge>
        <code className="text-sm">{result.modelId}</code>
        {result.ok && (
          <span className="text-sm text-text-3">answered in {formatDuration(result.durationMs)}</span>
        )}
      </div>
      {!result.ok && <p className="mt-1 text-text-2">{result.reason}</p>}
    </li>
  );
}

export function TestResults({ results, error }: TestResultsProps): ReactNode {
  return (
    <div aria-live="polite" className="not-empty:mt-3">
      <Failure error={error} />
      {results && (
        <InView result={results}>
          <ul aria-label="Test results" className="divide-y rounded-md border bg-bg-subtle">
            {results.map((result) => (
              <Result key={result.modelId} result={result} />
            ))}
          </ul>
        </InView>
      )}
    </div>
  );
}
