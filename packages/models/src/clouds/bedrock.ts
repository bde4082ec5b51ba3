import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { createBedrockAnthropic } from "@ai-sdk/amazon-bedrock/anthropic";
import { defaultProvider } from "@aws-sdk/credential-provider-node";
import { loadConfig, NODE_REGION_CONFIG_FILE_OPTIONS, NODE_REGION_CONFIG_OPTIONS } from "@smithy/core/config";
import { NodeHttpHandler } from "@smithy/node-http-handler";

import { checkBaseUrl } from "../address";
import { isWellFormed } from "./access";
import { isClaudeOnBedrock } from "./options";
import { type Cloud, type CloudModel, lacking, machineSetting, signInAgent } from "./session";

type Keys = { accessKeyId: string; secretAccessKey: string; sessionToken?: string };

export const bedrock: Cloud = (spec) => {
  const { modelId, secret, signIn, accessKeyId = "" } = spec;
  const create = isClaudeOnBedrock(modelId) ? createBedrockAnthropic : createAmazonBedrock;
  // AWS wants its own headers signed. Any other may be for a gateway, which would break the signature by removing it.
  const headers = Object.fromEntries(Object.entries(spec.headers).filter(([name]) => /^x-amz/i.test(name)));
  let machineKeys: (() => Promise<Keys>) | undefined;
  let region = spec.region;
  return async () => {
    region ??= await machineRegion(spec);
    const baseURL = checkBaseUrl(
      spec.baseUrl ??
        machineSetting(spec, "AWS_ENDPOINT_URL_BEDROCK_RUNTIME") ??
        `https://bedrock-runtime.${region}.amazonaws.com`,
    );
    const settings = { baseURL, region, headers };
    const apiKey = spec.byGateway ? "replaced" : secret || machineSetting(spec, "AWS_BEARER_TOKEN_BEDROCK");
    if (apiKey && (spec.byGateway || signIn !== "access-key")) {
      const secrets = spec.byGateway ? [] : [apiKey];
      return { secrets, model: (fetch) => create({ ...settings, apiKey, fetch })(modelId) };
    }
    if (signIn === "machine") machineKeys ??= defaultChain(region);
    const keys: Keys = (await machineKeys?.()) ?? { accessKeyId, secretAccessKey: secret };
    const credentialProvider = (): Promise<Keys> => Promise.resolve(keys);
    return {
      secrets: [keys.secretAccessKey, keys.sessionToken],
      // An empty key keeps the SDK from taking the machine's.
      model: (fetch) => create({ ...settings, apiKey: "", credentialProvider, fetch })(modelId),
    };
  };
};

async function machineRegion(spec: CloudModel): Promise<string> {
  const ofProfile = loadConfig(
    { ...NODE_REGION_CONFIG_OPTIONS, default: "" },
    NODE_REGION_CONFIG_FILE_OPTIONS,
  );
  const region =
    machineSetting(spec, "AWS_REGION") ?? machineSetting(spec, "AWS_DEFAULT_REGION") ?? (await ofProfile());
  if (isWellFormed("region", region) || spec.byGateway) return region;
  return lacking("a region", "Set AWS_REGION to one such as us-east-1, or give your AWS profile one.");
}

/** AWS's clients for roles and single sign-on know no proxy of their own. */
function defaultChain(region: string): () => Promise<Keys> {
  const handle: NodeHttpHandler["handle"] = (request, options) => {
    const url = new URL(`${request.protocol}//${request.hostname}:${request.port ?? ""}`);
    return new NodeHttpHandler({ httpsAgent: signInAgent(url) }).handle(request, options);
  };
  return defaultProvider({ clientConfig: { requestHandler: { handle } }, parentClientConfig: { region } });
}
