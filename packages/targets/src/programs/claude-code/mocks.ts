import { type Case, type MockTool, mockResult } from "@whetstone/core";
import { z } from "zod";

/** A mock as Claude Code knows it: a tool of an MCP server, which we play. */
export type ServedMock = { server: string; tool: string; fullName: string; mock: MockTool };

export function servedMocks({ mocks = [] }: Case): ServedMock[] {
  return mocks.map((mock) => {
    const [, server = "case", tool = mock.name] = /^mcp__([\w-]+?)__(.+)$/.exec(mock.name) ?? [];
    return { server, tool, fullName: `mcp__${server}__${tool}`, mock };
  });
}

export const mcpMessageSchema = z.object({
  id: z.union([z.string(), z.number()]).default(0),
  method: z.string(),
  params: z.looseObject({ name: z.string().optional(), arguments: z.unknown().optional() }).default({}),
});

/** One server's answer to a message of the Model Context Protocol. */
export function mcpAnswer(
  all: readonly ServedMock[],
  server: string,
  { id, method, params }: z.output<typeof mcpMessageSchema>,
): unknown {
  const served = all.filter((each) => each.server === server);
  const answer = (result: unknown): unknown => ({ jsonrpc: "2.0", id, result });
  if (method === "initialize") {
    const serverInfo = { name: server, version: "1" };
    return answer({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
  }
  if (method === "tools/list") {
    const tools = served.map(({ tool, mock }) => ({
      name: tool,
      description: mock.description,
      inputSchema: { type: "object", ...JSON.parse(mock.inputSchema ?? "{}") },
    }));
    return answer({ tools });
  }
  const called = method === "tools/call" && served.find(({ tool }) => tool === params.name);
  if (!called) return answer({});
  const { text, failed } = mockResult(called.mock, params.arguments ?? {});
  return answer({ content: [{ type: "text", text }], isError: failed });
}
