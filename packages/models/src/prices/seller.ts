import type { ModelInfo, Provider } from "@pydantic/genai-prices";

import { PROVIDERS, type ProviderName } from "../providers";

/** A model, and where a run reaches it. `baseUrl` is null for the provider's own address. */
export type Offer = {
  provider: ProviderName;
  modelId: string;
  baseUrl: string | null;
  /** Of Bedrock or Vertex. */
  region?: string | undefined;
};

/** The region that a cloud's variables name, for a model that signs in with the machine's own credentials. */
export function regionIn(
  env: Record<string, string | undefined>,
  provider: ProviderName,
): string | undefined {
  const named = provider === "vertex" ? env.GOOGLE_CLOUD_LOCATION : env.AWS_REGION || env.AWS_DEFAULT_REGION;
  return provider === "vertex" || provider === "bedrock" ? named?.trim() || undefined : undefined;
}

/** How the price at an address relates to the listed one, which is multiplied by `factor`. */
type Terms = { note?: string; mayCostMore?: true; factor?: number };

/** The list's name for each provider. The name of a `compatible` model says nothing about who sells it. */
export const LISTED_AS: Record<ProviderName, string | undefined> = {
  anthropic: "anthropic",
  openai: "openai",
  google: "google",
  azure: "azure",
  bedrock: "aws",
  vertex: "google",
  compatible: undefined,
  "claude-code": "anthropic",
};

/** The sellers that have one price for a model, wherever the buyer is. Others route among hosts, or sell by plans. */
const ONE_PRICE = [
  "anthropic",
  "openai",
  "cerebras",
  "deepseek",
  "fireworks",
  "groq",
  "mistral",
  "together",
  "x-ai",
];

/** The list has Bedrock's prices for these regions. */
const MAIN_REGIONS = ["us-east-1", "us-east-2", "us-west-2"];

function bedrockTerms({ modelId, region = "" }: Offer, listed: ModelInfo): Terms {
  // Claude has the same prices in every commercial region, and the list tells its global ones from the regional.
  const isClaude = listed.id.includes("anthropic.") && !/^(us-gov|cn-|eusc-)/.test(region);
  const isPlaced = region !== "" || /^(global|us|eu|apac|au|jp|in)\./.test(modelId);
  const isListed =
    ((isClaude && isPlaced) || MAIN_REGIONS.includes(region)) && !modelId.startsWith("us-gov.");
  return isListed ? {} : { note: "for the region us-east-1", mayCostMore: true };
}

function googleTerms({ provider, baseUrl, region = "global" }: Offer): Terms {
  const isRegional =
    /-aiplatform\.|\.rep\.googleapis\./.test(baseUrl ?? "") || (provider === "vertex" && region !== "global");
  return isRegional ? { note: "with 10% added for a regional endpoint", factor: 1.1 } : {};
}

export function termsOf(offer: Offer, seller: Provider, listed: ModelInfo): Terms {
  const { provider, baseUrl } = offer;
  // A deployment can have any name, and Azure's price depends on its type.
  if (seller.id === "azure")
    return { note: "for a Global Standard deployment of the model with that name", mayCostMore: true };
  if (seller.id === "aws") return bedrockTerms(offer, listed);
  if (seller.id === "google") return googleTerms(offer);
  if (!ONE_PRICE.includes(seller.id)) return { note: `as listed for ${seller.name}`, mayCostMore: true };
  if (baseUrl === null || new RegExp(`^(?:${seller.api_pattern})`).test(baseUrl)) return {};
  if (new URL(baseUrl).hostname.endsWith(".api.openai.com"))
    return { note: "without regional processing", mayCostMore: true };
  return { note: `as ${PROVIDERS[provider].label} itself charges it` };
}
