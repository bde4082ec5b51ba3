import { join } from "node:path";

import ts from "typescript";

import type { Requests } from "./mocks";

/** Compiles each body as a value of its vendor's request type. A key that the vendor does not know is an error too. */
export function typeErrorsIn(requests: readonly { mock: keyof Requests; body: unknown }[]): string[] {
  const lines = requests.map(({ mock, body }) => `(${JSON.stringify(body)}) satisfies Requests["${mock}"];`);
  const text = ['import type { Requests } from "./mocks";', ...new Set(lines)].join("\n");
  const file = join(import.meta.dirname, "sent.ts").replaceAll("\\", "/");
  const options: ts.CompilerOptions = {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    lib: ["lib.es2023.d.ts"],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => (path === file ? text : readFile(path));
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const program = ts.createProgram([file], options, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}
