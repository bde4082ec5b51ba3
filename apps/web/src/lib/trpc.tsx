"use client";

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import {
  createTRPCClient,
  httpBatchLink,
  httpLink,
  retryLink,
  splitLink,
  type TRPCClient,
} from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { createTRPCContext } from "@trpc/tanstack-react-query";
import type { AppRouter } from "@whetstone/server";
import { type ReactNode, useState } from "react";
import superjson from "superjson";

import { authPath } from "@/features/auth/return-path";

import { errorStatus } from "./errors";
import { requestKeyHeader, requestKeyLink } from "./request-key";
import { fetchWithProgress } from "./upload-progress";
import { useViewer } from "./viewer";

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

const context = createTRPCContext<AppRouter>();

export const useTRPC = context.useTRPC;

function createClient(workspaceId: string): TRPCClient<AppRouter> {
  const headers = { "x-whetstone-workspace": workspaceId };
  const options = { url: "/api/trpc", transformer: superjson, headers };
  return createTRPCClient<AppRouter>({
    links: [
      splitLink({
        // FormData cannot be batched, and one slow change should not hold up another.
        condition: (operation) => operation.type === "mutation",
        true: [
          requestKeyLink,
          // When no answer came, the change may or may not be made. Its key makes it safe to send again.
          retryLink({
            retry: ({ attempts, error }) => attempts <= 2 && !error.data,
            retryDelayMs: () => 500,
          }),
          httpLink({
            ...options,
            fetch: fetchWithProgress,
            headers: ({ op }) => ({ ...headers, ...requestKeyHeader(op) }),
          }),
        ],
        // A batch is answered as a whole, so a query that may take seconds asks to go alone.
        false: splitLink({
          condition: ({ context }) => context.alone === true,
          true: httpLink(options),
          false: httpBatchLink({ ...options, maxURLLength: 6000 }),
        }),
      }),
    ],
  });
}

function shouldRetry(failures: number, error: unknown): boolean {
  return failures < 2 && (errorStatus(error) ?? 500) >= 500;
}

function createQueryClient(): QueryClient {
  function leaveIfSignedOut(error: unknown): void {
    if (errorStatus(error) !== 401) return;
    location.assign(authPath("/sign-in", location.pathname + location.search));
  }

  return new QueryClient({
    queryCache: new QueryCache({ onError: leaveIfSignedOut }),
    mutationCache: new MutationCache({ onError: leaveIfSignedOut }),
    // A server on this machine answers even when the browser is offline.
    defaultOptions: {
      queries: { retry: shouldRetry, networkMode: "always" },
      mutations: { networkMode: "always" },
    },
  });
}

export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const { workspaceId } = useViewer();
  const [queryClient] = useState(createQueryClient);
  const [trpcClient] = useState(() => createClient(workspaceId));
  return (
    <QueryClientProvider client={queryClient}>
      <context.TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        {children}
      </context.TRPCProvider>
    </QueryClientProvider>
  );
}
