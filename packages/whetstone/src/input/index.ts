// The file readers for commands that are not part of the public API, such as `inspect` and `push`.

export { causeOf } from "../system-error";
export { openDataset, readDatasetFile } from "./dataset";
export { describeWarning, parseFile, readInputFile } from "./file";
export { gitViewOf } from "./git";
export { type PullRecord, readRecord } from "./pull-record";
export { treeAround } from "./references";
export { isFolder, type OpenSkill, openSkill, openSkillFile } from "./skill";
export { readSkillFiles } from "./skill-files";
export { holdsSuite } from "./suites";
