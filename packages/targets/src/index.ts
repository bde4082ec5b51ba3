export { chatTarget } from "./chat";
export { codeRunner } from "./code/runner";
export { FunctionError } from "./functions/call";
export * from "./functions/grader";
export * from "./functions/optimizer";
export type { CaseInput, ReturnedEpisode, TargetFunction, TargetInput } from "./functions/target";
export { keywordRouter } from "./keyword-router";
export type { BuiltInTarget } from "./kind";
export * from "./table";
