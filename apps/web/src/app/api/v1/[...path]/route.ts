import { getRuntime, handleApi } from "@whetstone/server";

export function GET(request: Request): Promise<Response> {
  return handleApi(getRuntime(), request);
}
