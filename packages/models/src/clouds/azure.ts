import { createAzure } from "@ai-sdk/azure";

import { checkBaseUrl } from "../address";
import { AttemptFailure } from "../failure";
import { type Cloud, type CloudModel, lacking, machineSetting, signInAgent } from "./session";

const SCOPE = "https://cognitiveservices.azure.com/.default";

export const azure: Cloud = (spec) => {
  let tokens: Promise<() => Promise<string>> | undefined;
  const adapted = reasoningFallback();
  return async () => {
    const baseURL = addressOf(spec);
    const apiKey = spec.secret || (machineSetting(spec, "AZURE_OPENAI_API_KEY") ?? "");
    if (spec.byGateway || (apiKey !== "" && spec.signIn !== "client-secret")) {
      return {
        secrets: [apiKey],
        model: (fetch) => createAzure({ baseURL, apiKey, fetch: adapted(fetch) })(spec.modelId),
      };
    }
    tokens ??= entraTokens(spec);
    const token = await (await tokens)();
    const tokenProvider = (): Promise<string> => Promise.resolve(token);
    return {
      secrets: [token],
      model: (fetch) => createAzure({ baseURL, tokenProvider, fetch: adapted(fetch) })(spec.modelId),
    };
  };
};

/** A deployment whose model does not reason refuses to include its encrypted reasoning. It is not asked again. */
function reasoningFallback(): (post: typeof fetch) => typeof fetch {
  let refused = false;
  return (post) => async (url, init) => {
    const { include, ...rest } = JSON.parse(String(init?.body));
    if (include && !refused) {
      try {
        return await post(url, init);
      } catch (error) {
        const { status, reason = "" } = error instanceof AttemptFailure ? error.failure : {};
        if (status !== 400 || !/encrypted.content.*not supported|['"]include['"]/i.test(reason)) throw error;
        refused = true;
      }
    }
    return post(url, { ...init, body: JSON.stringify(rest) });
  };
}

/** The portal shows a resource's endpoint with no path, or with that of an older API. A gateway's path is its own. */
function addressOf(spec: CloudModel): string {
  const given =
    spec.baseUrl ??
    machineSetting(spec, "AZURE_OPENAI_ENDPOINT") ??
    lacking("its endpoint", "Set AZURE_OPENAI_ENDPOINT, as in https://NAME.openai.azure.com.");
  const { origin, pathname } = new URL(checkBaseUrl(given));
  return origin + pathname.replace(/^\/$|\/openai(\/(v1|responses|deployments)\b.*)?$/, "/openai/v1");
}

async function entraTokens(spec: CloudModel): Promise<() => Promise<string>> {
  const { ClientSecretCredential, DefaultAzureCredential, getBearerTokenProvider } = await import(
    "@azure/identity"
  );
  const options: ConstructorParameters<typeof ClientSecretCredential>[3] = {
    // Only the machine's own AZURE_AUTHORITY_HOST can change the authority, so Microsoft need not vouch for it.
    disableInstanceDiscovery: true,
    additionalPolicies: [
      {
        position: "perRetry",
        policy: {
          name: "whetstoneProxy",
          sendRequest: (request, next) =>
            next(Object.assign(request, { agent: signInAgent(new URL(request.url)) })),
        },
      },
    ],
  };
  const credential =
    spec.signIn === "machine"
      ? new DefaultAzureCredential(options)
      : new ClientSecretCredential(spec.tenantId ?? "", spec.clientId ?? "", spec.secret, options);
  return getBearerTokenProvider(credential, SCOPE);
}
