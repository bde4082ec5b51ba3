import { getRuntime } from "@whetstone/server";

function handle(request: Request): Promise<Response> {
  return getRuntime().runner.handleInngest(request);
}

export { handle as GET, handle as POST, handle as PUT };
