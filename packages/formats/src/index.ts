export { readDataset } from "./dataset/read";
export * from "./dataset-types";
export * from "./results";
export { readText, writeText } from "./skill/guidance";
export { readDocuments, readSkill, type SkillReading } from "./skill/read";
export { looksLikeSkill } from "./skill/recognize";
export { writeSkill } from "./skill/write";
