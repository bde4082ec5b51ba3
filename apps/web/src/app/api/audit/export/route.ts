import { getRuntime, handleAuditExport } from "@whetstone/server";

export function GET(request: Request): Promise<Response> {
  return handleAuditExport(getRuntime(), request);
}
