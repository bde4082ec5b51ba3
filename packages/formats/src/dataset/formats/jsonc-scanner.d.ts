// The package's main file is a UMD module that bundlers cannot follow, so we import its scanner directly.
declare module "jsonc-parser/lib/esm/impl/scanner.js" {
  export { createScanner } from "jsonc-parser";
}
