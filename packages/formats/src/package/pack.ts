// The browser packs a folder with these, so nothing here may need Node.
export { clutterIn, GUIDANCE_FILE, PACKAGE_LIMITS } from "./rules";
export { writeZip } from "./write-zip";
