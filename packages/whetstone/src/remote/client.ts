import {
  createTRPCClient,
  httpLink,
  isNonJsonSerializable,
  isTRPCClientError,
  splitLink,
  type TRPCClient,
} from "@trpc/client";
import { InputError } from "@whetstone/core";
import type { AppRouter } from "@whetstone/server";
import superjson from "superjson";

import type { Server } from "./server";
import { ServerError } from "./server-error";

type Api = TRPCClient<AppRouter>;

/** Makes one call. A refusal is thrown as an `InputError`, and any other failure as a `ServerError`. */
export type Ask = <Result>(call: (api: Api) => Promise<Result>) => Promise<Result>;

export function clientOf(server: Server): Ask {
  const options = {
    url: `${server.address}/api/trpc`,
    fetch: (url: unknown, init: unknown) => server.fetch(String(url), init as RequestInit),
  };
  const asItIs = { serialize: (form: unknown) => form, deserialize: superjson.deserialize };
  const api = createTRPCClient<AppRouter>({
    links: [
      splitLink({
        condition: ({ input }) => isNonJsonSerializable(input),
        true: httpLink({ ...options, transformer: asItIs }),
        false: httpLink({ ...options, transformer: superjson }),
      }),
    ],
  });
  return (call) =>
    call(api).catch((error: unknown) => {
      if (!isTRPCClientError<AppRouter>(error)) throw error;
      const { cause, data, message, meta } = error;
      if (cause instanceof InputError || cause instanceof ServerError) throw cause;
      const status = data?.httpStatus ?? (meta?.response as Response | undefined)?.status;
      throw server.refusal(status, data ? message : undefined);
    });
}

/** The address of the key's workspace in the dashboard. A page's path, such as /runs/4, goes after it. */
export async function dashboardOf(server: Server): Promise<string> {
  return `${server.address}/w/${await clientOf(server)((api) => api.remote.workspaceId.query())}`;
}

/** Leaves out what is undefined. A value that is neither text nor a file goes as JSON. */
export function toForm(fields: Record<string, unknown>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    form.set(name, value instanceof Blob || typeof value === "string" ? value : JSON.stringify(value));
  }
  return form;
}
