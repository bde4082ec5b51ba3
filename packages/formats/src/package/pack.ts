// The browser packs a folder with these, so nothing here may need Node.
export { clutterIn, PACKAGE_LIMITS } from "./rules";
export { writeZip } from "./write-zip";
