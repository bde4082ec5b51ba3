import { getRuntime, handleTrpc } from "@whetstone/server";

function handle(request: Request): Promise<Response> {
  return handleTrpc(getRuntime(), request);
}

export { handle as GET, handle as POST };
