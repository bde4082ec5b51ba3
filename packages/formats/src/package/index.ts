export { checkTotals, quotePath } from "./bounds";
export { findClash, folderNameFor, foldPath, pathFault, unsafeOnWindows } from "./names";
export {
  gatherPackage,
  listPaths,
  packageFiles,
  readPackage,
  type SkillPackage,
  zipPackage,
} from "./package";
export { clutterIn, GUIDANCE_FILE, PACKAGE_LIMITS, RECORD_FILE, SKILL_FILE } from "./rules";
export { sha256 } from "./sha256";
export { type PackageEntry, type PackageFile, writeZip } from "./write-zip";
export { isZip } from "./zip";
