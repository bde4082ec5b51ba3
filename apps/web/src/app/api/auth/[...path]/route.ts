import { getRuntime, handleAuth } from "@whetstone/server";

function handle(request: Request): Promise<Response> {
  return handleAuth(getRuntime(), request);
}

export { handle as GET, handle as POST };
