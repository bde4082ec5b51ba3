export { readDataset } from "./dataset/read";
export * from "./dataset-types";
export { renderReport } from "./report/report";
export * from "./results";
export { readText, writeText } from "./skill/guidance";
export type { SkillWarning } from "./skill/lint";
export { readDocuments, readSkill, type SkillReading } from "./skill/read";
export { looksLikeSkill } from "./skill/recognize";
export { writeSkill } from "./skill/write";
