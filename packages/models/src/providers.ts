import { SIGN_INS, type SignIn } from "./clouds/sign-ins";

export const CLOUD_NAMES = ["azure", "bedrock", "vertex"] as const;
export const PROVIDER_NAMES = [
  "anthropic",
  "openai",
  "google",
  ...CLOUD_NAMES,
  "compatible",
  "claude-code",
] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];
export type ApiProviderName = Exclude<ProviderName, "claude-code">;
export type CloudName = (typeof CLOUD_NAMES)[number];

export const isCloud = (provider: string): provider is CloudName =>
  CLOUD_NAMES.some((name) => name === provider);

/** Plain data, so that it can be sent to a browser. */
export type Provider = {
  label: string;
  /** The environment variable in which the command line looks for a key. A cloud has several ways to sign in instead. */
  keyVariable: string | null;
  needsKey: boolean;
  needsBaseUrl: boolean;
  defaultBaseUrl: string | null;
  /** Only a cloud has these. */
  signIns?: SignIn[];
};

/** A cloud's address follows from the account, and what it needs from the way to sign in. */
const CLOUD = { keyVariable: null, needsKey: false, needsBaseUrl: false, defaultBaseUrl: null };

export const PROVIDERS: Record<ProviderName, Provider> = {
  anthropic: {
    label: "Anthropic",
    keyVariable: "ANTHROPIC_API_KEY",
    needsKey: true,
    needsBaseUrl: false,
    defaultBaseUrl: "https://api.anthropic.com/v1",
  },
  openai: {
    label: "OpenAI",
    keyVariable: "OPENAI_API_KEY",
    needsKey: true,
    needsBaseUrl: false,
    defaultBaseUrl: "https://api.openai.com/v1",
  },
  google: {
    label: "Google",
    keyVariable: "GOOGLE_GENERATIVE_AI_API_KEY",
    needsKey: true,
    needsBaseUrl: false,
    defaultBaseUrl: "https://generativelanguage.googleapis.com/v1beta",
  },
  azure: { label: "Azure OpenAI", ...CLOUD, signIns: SIGN_INS.azure },
  bedrock: { label: "Amazon Bedrock", ...CLOUD, signIns: SIGN_INS.bedrock },
  vertex: { label: "Google Vertex AI", ...CLOUD, signIns: SIGN_INS.vertex },
  compatible: {
    label: "OpenAI-compatible",
    keyVariable: "WHETSTONE_MODEL_API_KEY",
    needsKey: false,
    needsBaseUrl: true,
    defaultBaseUrl: null,
  },
  "claude-code": {
    label: "Claude Code",
    keyVariable: "ANTHROPIC_API_KEY",
    needsKey: false,
    needsBaseUrl: false,
    defaultBaseUrl: null,
  },
};
