export * from "./claude-stand-in";
export * from "./json-server";
export * from "./judge";
export * from "./model-server";
export * from "./routing-job";
export * from "./shared-data";
export * from "./trigger-job";
