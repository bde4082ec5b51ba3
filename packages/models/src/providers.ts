export const PROVIDER_NAMES = ["anthropic", "openai", "google", "compatible", "claude-code"] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];
export type ApiProviderName = Exclude<ProviderName, "claude-code">;

/** Plain data, so that it can be sent to a browser. */
export type Provider = {
  label: string;
  /** The environment variable in which the command line looks for a key. */
  keyVariable: string;
  needsKey: boolean;
  needsBaseUrl: boolean;
  defaultBaseUrl: string | null;
};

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
