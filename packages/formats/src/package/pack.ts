// The browser packs a folder with these, so nothing here may need Node.
export { ignoreFileOf, ignoreTestOf, isIgnoreFile } from "./git-ignore";
export { holdsSecrets, sortPaths } from "./leave-out";
export { clutterIn, GUIDANCE_FILE, MOST_LISTED, PACKAGE_LIMITS } from "./rules";
export { writeZip } from "./write-zip";
