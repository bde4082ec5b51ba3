import { getRuntime, handleHealth } from "@whetstone/server";

export function GET(): Promise<Response> {
  return handleHealth(getRuntime());
}
