"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import { SearchX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

import { errorMessage, errorStatus } from "@/lib/errors";

import { Button } from "./button";
import { EmptyState } from "./empty-state";
import { Notice } from "./notice";
import { Skeleton } from "./skeleton";

type QueryStateProps<Data> = {
  query: UseQueryResult<Data, { message: string }>;
  children(data: Data): ReactNode;
};

/** A skeleton, an error that says what to do, or the data. Data stays on show when a refresh fails. */
export function QueryState<Data>({ query, children }: QueryStateProps<Data>): ReactNode {
  const { data, failureReason } = query;
  // Show a failed refresh while it is still being retried. Otherwise a server that is down would only look slow.
  const error = query.error ?? (data === undefined ? null : failureReason);
  const retry = (
    <Button size="sm" busy={query.isFetching} onClick={() => query.refetch()}>
      Try again
    </Button>
  );
  if (data !== undefined) {
    return (
      <>
        {error && (
          <Notice tone="warn" title="This may be out of date." action={retry} className="mb-4">
            {errorMessage(error)}
          </Notice>
        )}
        {children(data)}
      </>
    );
  }
  if (!error) return <Skeleton />;
  const missing = errorStatus(error) === 404;
  return (
    <div role="alert">
      <EmptyState
        icon={missing ? SearchX : TriangleAlert}
        title={missing ? "Not found" : "This could not be loaded"}
        action={!missing && retry}
      >
        {errorMessage(error)}
      </EmptyState>
    </div>
  );
}
