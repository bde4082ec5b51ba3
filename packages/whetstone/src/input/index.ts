// The file readers for commands that are not part of the public API, such as `inspect` and `push`.

export { stageFile } from "../folder/staged-file";
export { causeOf } from "../system-error";
export { attachedIn, withoutAttached } from "./attached";
export { openDataset, readDatasetFile } from "./dataset";
export { describeWarning, parseFile, readInputFile } from "./file";
export { gitViewOf } from "./git";
export { type Lock, type PullRecord, readLock, readRecord } from "./pull-record";
export { treeAround } from "./references";
export { isFolder, type OpenSkill, openSkill, openSkillFile } from "./skill";
export { readSkillFiles, type SkillFiles } from "./skill-files";
export { holdsSuite } from "./suites";
