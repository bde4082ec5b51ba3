import type { Runtime } from "../runtime";

/** One POST to an endpoint under /api/auth. `address` is the client's, or null when a proxy hides it. */
export type Call = { runtime: Runtime; body: unknown; headers: Headers; address: string | null };

export type Endpoint = (call: Call) => Promise<Response>;
