export { checkBaseUrl, isLinkLocal } from "./address";
export { machineVariables } from "./claude-code/environment";
export * as claudeCode from "./claude-code/for-agents";
export { type CloudAccess, checkCloudAccess, cloudAccessSchema } from "./clouds/access";
export { createModel, type ModelOptions, type ModelSpec } from "./create-model";
export type { ExtraHeaders } from "./headers";
export { FairLimiter, type Limiter, type Place } from "./limiter";
export { isBareClaudeName, parseModelName } from "./model-name";
export { isUntrustedCertificate } from "./network/certificate";
export { outboundFetch, UnreachableError } from "./network/fetch";
export { proxyFor, proxySecrets } from "./network/proxy";
export { Paces } from "./paces";
export { builtInPrice } from "./prices/built-in";
export { regionIn } from "./prices/seller";
export {
  CLOUD_NAMES,
  type CloudName,
  isCloud,
  PROVIDER_NAMES,
  PROVIDERS,
  type Provider,
  type ProviderName,
} from "./providers";
export { createRelay, type Exchange, type RelaySpec } from "./relay";
export type { RetryPolicy } from "./retry";
export { addressFor, assertScopesUsed, parseAddresses, parseScope, scopesOf } from "./scopes";
