import { type MockName, serviceAccount, startProviderMock } from "@whetstone/testing/providers";
import { onTestFinished } from "vitest";

import { createModel, type ModelSpec } from "../create-model";
import type { ProviderName } from "../providers";
import { asker, KEY, QUICK } from "./helpers";

export const ACCOUNT = serviceAccount();

const TYPED: Partial<Record<ProviderName, Partial<ModelSpec>>> = {
  bedrock: { cloud: { signIn: "key", region: "us-east-1" } },
  vertex: { apiKey: ACCOUNT.file },
};

/** A model with its provider's usual typed credentials, aimed at that provider's mock. */
export async function mocked(
  name: MockName,
  respond?: Parameters<typeof startProviderMock>[1],
  changes: Partial<ModelSpec> = {},
) {
  const mock = await startProviderMock(name, respond);
  onTestFinished(mock.close);
  const provider = name.split(" ")[0] as ProviderName;
  const spec = { provider, modelId: mock.modelId, apiKey: KEY, baseUrl: mock.baseUrl, ...TYPED[provider] };
  const model = createModel({ ...spec, ...changes }, QUICK);
  return { mock, model, ask: asker(model) };
}
