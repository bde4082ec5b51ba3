import { type JsonRequest, type JsonResponse, type JsonServer, startJsonServer } from "../json-server";
import { type HostedMessagesRequest, type MessagesRequest, messages } from "./anthropic";
import { type ConverseBody, converse } from "./bedrock";
import type { Answer, Asked, Format, Trouble } from "./format";
import { type GeminiRequest, gemini, VERTEX_ERRORS } from "./google";
import { AZURE_ERRORS, type ChatRequest, chat, type ResponsesRequest, responses } from "./openai";

/** The vendor's type for the body of each mock's requests. */
export type Requests = {
  anthropic: MessagesRequest;
  openai: ResponsesRequest;
  google: GeminiRequest;
  compatible: ChatRequest;
  azure: ResponsesRequest;
  "bedrock with Claude": HostedMessagesRequest;
  "bedrock with Nova": ConverseBody;
  "vertex with Claude": HostedMessagesRequest;
  "vertex with Gemini": GeminiRequest;
};

export type MockName = keyof Requests;

type Mock<Request> = Format<Request> & { modelId: string; path: string };

const VERTEX = "projects/test-project/locations/global/publishers";

export const MOCKS: { [Name in MockName]: Mock<Requests[Name]> } = {
  anthropic: { ...messages, modelId: "claude-sonnet-4-6", path: "/v1/messages" },
  openai: { ...responses, modelId: "gpt-5", path: "/v1/responses" },
  google: { ...gemini, modelId: "gemini-3-flash", path: "/v1/models/gemini-3-flash:generateContent" },
  compatible: { ...chat, modelId: "org/model:8b", path: "/v1/chat/completions" },
  azure: {
    ...responses,
    errors: { ...responses.errors, ...AZURE_ERRORS },
    modelId: "our-deployment",
    path: "/openai/v1/responses",
  },
  "bedrock with Claude": {
    ...messages,
    errors: converse.errors,
    modelId: "us.anthropic.claude-opus-4-5-20251101-v1:0",
    path: "/model/us.anthropic.claude-opus-4-5-20251101-v1%3A0/invoke",
  },
  "bedrock with Nova": {
    ...converse,
    modelId: "us.amazon.nova-2-lite-v1:0",
    path: "/model/us.amazon.nova-2-lite-v1%3A0/converse",
  },
  "vertex with Claude": {
    ...messages,
    errors: { ...messages.errors, ...VERTEX_ERRORS },
    modelId: "claude-opus-4-5@20251101",
    path: `/v1/${VERTEX}/anthropic/models/claude-opus-4-5@20251101:rawPredict`,
  },
  "vertex with Gemini": {
    ...gemini,
    errors: { ...gemini.errors, ...VERTEX_ERRORS },
    modelId: "gemini-3-flash",
    path: `/v1beta1/${VERTEX}/google/models/gemini-3-flash:generateContent`,
  },
};

/** An answer, one of the provider's errors, or any other response. */
type MockResponse = Partial<Answer> | Trouble | { raw: JsonResponse };

type ProviderMock = JsonServer & { modelId: string; baseUrl: string; asked: Asked[] };

/** Serves one provider's API on loopback, at its one path. */
export async function startProviderMock(
  name: MockName,
  respond: (asked: Asked, request: JsonRequest) => MockResponse = () => ({}),
): Promise<ProviderMock> {
  const { modelId, path, read, reply, errors }: Mock<never> = MOCKS[name];
  const asked: Asked[] = [];
  const server = await startJsonServer((request) => {
    if (request.path !== path) return errors.unknownModel;
    const now = read(request.body as never);
    asked.push(now);
    const response = respond(now, request);
    if (typeof response === "string") return errors[response];
    return "raw" in response
      ? response.raw
      : { body: reply({ text: "Hi.", ending: "normal", calls: [], ...response }) };
  });
  const isCloud = /^(azure|bedrock|vertex)/.test(name);
  return { ...server, modelId, asked, baseUrl: isCloud ? server.origin : `${server.origin}/v1` };
}
