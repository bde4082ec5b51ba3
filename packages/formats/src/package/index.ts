export { agentFiles, RESULT_FOLDER } from "./agent-files";
export { type Attached, attachedTest, readAttached } from "./attached";
export { checkTotals, quotePath } from "./bounds";
export { type IgnoreFile, type IgnoreTest, ignoreFileOf, ignoreTestOf, isIgnoreFile } from "./git-ignore";
export {
  type GitView,
  isDocument,
  isNamedLikeSecrets,
  LEFT_OUT_BECAUSE,
  type LeftOut,
  leftOutByName,
  outermostSkills,
  type Sorted,
  sortPaths,
} from "./leave-out";
export { findClash, folderNameFor, foldPath, pathFault, unsafeOnWindows } from "./names";
export {
  describeLeftOut,
  gatherPackage,
  listPaths,
  packageFiles,
  readPackage,
  type SkillPackage,
  zipPackage,
} from "./package";
export {
  BACKUP,
  clutterIn,
  GUIDANCE_FILE,
  LOCK_FILE,
  MOST_LISTED,
  PACKAGE_LIMITS,
  RECORD_FILE,
  SKILL_FILE,
} from "./rules";
export { filesForRun, hashOtherFiles, isInSkillsOwnFolder } from "./run-files";
export { sha256 } from "./sha256";
export { mayHoldAnswers, suiteFinder } from "./suites";
export { type PackageEntry, type PackageFile, writeZip } from "./write-zip";
export { isZip } from "./zip";
