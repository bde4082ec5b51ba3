export * from "./claude-stand-in";
export { FAKE_KEY, noise } from "./fake-key";
export * from "./json-server";
export * from "./judge";
export * from "./model-server";
export { RATE_LIMITS, type RateLimit } from "./rate-limits";
export * from "./routing-job";
export * from "./shared-data";
export * from "./trigger-job";
