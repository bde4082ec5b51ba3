export { checkBaseUrl } from "./address";
export { machineVariables } from "./claude-code/environment";
export { createModel, type ModelOptions, type ModelSpec } from "./create-model";
export { FairLimiter, type Limiter } from "./limiter";
export { parseModelName } from "./model-name";
export { Paces } from "./paces";
export { PROVIDER_NAMES, PROVIDERS, type Provider, type ProviderName } from "./providers";
export { createRelay, type Exchange, type RelaySpec } from "./relay";
export type { RetryPolicy } from "./retry";
