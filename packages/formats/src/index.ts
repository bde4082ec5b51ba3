export { memoryTree } from "./dataset/around/memory-tree";
export { type FileTree, pathWithin, refusalByName, skillAround, type TreeEntry } from "./dataset/around/tree";
export { csvLine } from "./dataset/cell-guard";
export { describeCases } from "./dataset/describe";
export { importGapOf } from "./dataset/import-gaps";
export { columnNamed } from "./dataset/mapping";
export { readDataset } from "./dataset/read";
export { type ExportFormat, writeDataset, zipDataset } from "./dataset/write";
export * from "./dataset-types";
export { renderReport } from "./report/report";
export * from "./results";
export { editableFolder } from "./skill/editable-folder";
export {
  type ChangedFile,
  changedFiles,
  changedFilesOf,
  fileText,
  withEditedFiles,
} from "./skill/edited-files";
export {
  editGuidance,
  guidanceBytes,
  plainGuidance,
  readGuidance,
  readText,
  type StoredGuidance,
  writeText,
} from "./skill/guidance";
export type { SkillWarning } from "./skill/lint";
export { otherFrontmatter, readDocuments, readSkill, type SkillReading } from "./skill/read";
export { looksLikeSkill } from "./skill/recognize";
export { writeSkill } from "./skill/write";
export { ENCODINGS } from "./text/encodings";
