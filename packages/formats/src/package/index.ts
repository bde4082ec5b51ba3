export { isZip, type PackageFile, readZip, writeZip } from "./zip";
