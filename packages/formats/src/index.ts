export { isArchive, openArchive } from "./dataset/around/archive";
export {
  findSuites,
  isSuiteFolder,
  mainSuites,
  readsAsCases,
  suiteNameOf,
} from "./dataset/around/find-suites";
export { pluginAround } from "./dataset/around/plugin";
export {
  type FileTree,
  pathFrom,
  pathWithin,
  refusalByName,
  skillAround,
  type TreeEntry,
} from "./dataset/around/tree";
export { csvLine } from "./dataset/cell-guard";
export { describeCases } from "./dataset/describe";
export { importGapOf } from "./dataset/import-gaps";
export { skillsOfCases } from "./dataset/layouts/folders";
export { FILE_LIMITS } from "./dataset/limits";
export { columnNamed } from "./dataset/mapping";
export { readDataset } from "./dataset/read";
export { mayNameSkills, type RoutedQuery, readRoutedQueries } from "./dataset/routed-queries";
export { filesFault, landingFault, partsOf } from "./dataset/work/landing";
export { BUILT_IN_TOOLS, toolNamed } from "./dataset/work/tools";
export { type ExportFormat, writeDataset, zipDataset } from "./dataset/write";
export * from "./dataset-types";
export { renderReport } from "./report/report";
export * from "./results";
export { alikeDescriptions, describeAlike } from "./skill/alike";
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
export { type FileLink, missingLinks } from "./skill/links";
export type { SkillWarning } from "./skill/lint";
export { otherFrontmatter, readDocuments, readSkill, type SkillReading } from "./skill/read";
export { looksLikeSkill } from "./skill/recognize";
export { lintBySpecification, type SkillFinding } from "./skill/specification";
export { writeSkill } from "./skill/write";
export { ENCODINGS } from "./text/encodings";
