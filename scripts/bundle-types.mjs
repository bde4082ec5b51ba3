// Writes the library's types as one file that imports nothing, by copying each declaration that its exports reach.
// tsdown's own generator emits every file of the program first, and runs out of memory on the server's router.

import { writeFileSync } from "node:fs";
import path from "node:path";

import ts from "typescript";

import { ROOT } from "./bootstrap/root.mjs";

const ENTRY = path.join(ROOT, "packages/whetstone/src/index.ts");
const OUTPUT = path.join(ROOT, "apps/cli/dist/index.d.mts");
/** Public types come only from these modules, so no other is read. */
const FOLLOWED = /^(\.|@whetstone\/(core|formats|targets)\b)/;

/** @type {ts.CompilerOptions} */
const options = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.es2023.d.ts"],
  types: [],
};
const host = ts.createCompilerHost(options, true);
/** @type {(names: readonly ts.StringLiteralLike[], file: string) => ts.ResolvedModuleWithFailedLookupLocations[]} */
host.resolveModuleNameLiterals = (names, file) =>
  names.map(({ text }) =>
    FOLLOWED.test(text) ? ts.resolveModuleName(text, file, options, host) : { resolvedModule: undefined },
  );
const program = ts.createProgram([ENTRY], options, host);
const checker = program.getTypeChecker();

/** @type {(symbol: ts.Symbol) => ts.Symbol} */
const original = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/** @type {(node: ts.Node) => ts.Node[]} */
const descendants = (node) => [
  node,
  ...node.getChildren().flatMap((child) => (ts.isBlock(child) ? [] : descendants(child))),
];

/**
 * A function's or a class's signatures, without their code.
 * @param {ts.Declaration[]} declarations
 * @returns {string}
 */
const signaturesOf = (declarations) =>
  ts
    .transpileDeclaration(declarations.map((node) => node.getFullText()).join(""), {})
    .outputText.replace(/^export /gm, "");

/** @type {Map<string, { symbol: ts.Symbol; text: string }>} */
const copied = new Map();

/**
 * @param {ts.Symbol} symbol
 * @returns {void}
 */
function copy(symbol) {
  const { name, declarations = [] } = symbol;
  const [first] = declarations;
  if (!first || !ts.isSourceFile(first.parent) || program.isSourceFileDefaultLibrary(first.parent)) return;
  if (copied.get(name)?.symbol === symbol) return;
  if (copied.has(name)) throw new Error(`The library's types have two things named ${name}. Rename one.`);

  const nodes = declarations.flatMap(descendants);
  // A type that is made from a value, such as the names of the methods, is written out.
  if (nodes.some(ts.isTypeQueryNode)) {
    const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    copied.set(name, { symbol, text: `type ${name} = ${checker.typeToString(type, undefined, flags)};\n` });
    return;
  }
  copied.set(name, { symbol, text: signaturesOf(declarations) });
  for (const node of nodes) {
    const used = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node) && node.expression;
    const found = used && checker.getSymbolAtLocation(used);
    if (found) copy(original(found));
  }
}

const entry = program.getSourceFile(ENTRY);
const library = entry && checker.getSymbolAtLocation(entry);
if (!library) throw new Error(`Cannot read ${ENTRY}.`);
const exported = checker.getExportsOfModule(library).map(original);
for (const symbol of exported) copy(symbol);

const names = exported.map(({ name, flags }) => (flags & ts.SymbolFlags.Value ? name : `type ${name}`));
writeFileSync(
  OUTPUT,
  [...[...copied.values()].map(({ text }) => text), `export { ${names.join(", ")} };\n`].join("\n"),
);
