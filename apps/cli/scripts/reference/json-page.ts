import { join } from "node:path";

import ts from "typescript";

import { allOf, anyOf, code, table } from "./markdown";
import { ROOT } from "./root";

const RESULTS = "packages/formats/src/results/types";

/** The page's sections, each with the file whose types it lists. */
const SECTIONS = {
  eval: `${RESULTS}/eval.ts`,
  optimize: `${RESULTS}/optimize.ts`,
  "Both eval and optimize": `${RESULTS}/run.ts`,
  "Task sets": `${RESULTS}/tasks.ts`,
  "Sections of a skill": `${RESULTS}/sections.ts`,
  "Trigger sets": `${RESULTS}/triggers.ts`,
  "Dry runs": `${RESULTS}/plan.ts`,
  check: "packages/whetstone/src/check/report-types.ts",
  "draft, harvest and accept": `${RESULTS}/drafts.ts`,
  "inspect, init, push and pull": "apps/cli/src/json-types.ts",
};

export const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.es2023.d.ts"],
  types: [],
};

/** `listed` has the names of the types that have a heading on the page. */
type Types = { checker: ts.TypeChecker; listed: Set<string> };

const link = (name: string): string => `[${name}](#${name.toLowerCase()})`;

function commentOf(node: ts.TypeAliasDeclaration | ts.PropertySignature): string {
  const comment = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node)[0]?.comment);
  if (comment) return comment.replaceAll("\n", " ");
  throw new Error(`${node.name.getText()} in ${node.getSourceFile().fileName} needs a doc comment.`);
}

/** The type that `Partial<…>` or `Record<string, …>` is applied to, when `node` is that one. */
const argumentOf = (node: ts.TypeNode, generic: "Partial" | "Record"): ts.TypeNode | undefined =>
  ts.isTypeReferenceNode(node) && node.typeName.getText() === generic
    ? node.typeArguments?.at(-1)
    : undefined;

/** The forms that a value of this type can take, in words. */
function formsOf(node: ts.TypeNode, types: Types): string[] {
  if (ts.isUnionTypeNode(node) || ts.isIntersectionTypeNode(node))
    return node.types.flatMap((each) => formsOf(each, types));
  if (ts.isTypeLiteralNode(node)) return ["object"];
  if (ts.isArrayTypeNode(node)) return [`list of ${anyOf(formsOf(node.elementType, types))}`];
  const [value, partial] = [argumentOf(node, "Record"), argumentOf(node, "Partial")];
  if (value) return [`map of ${anyOf(formsOf(value, types))}`];
  if (partial) return formsOf(partial, types);
  if (types.listed.has(node.getText())) return [link(node.getText())];
  const { checker } = types;
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const forms = checker.typeToString(checker.getTypeFromTypeNode(node), undefined, flags).split(" | ");
  // The compiler's own order changes with unrelated code.
  return forms.sort().map((form) => (form.startsWith('"') ? code(form) : form));
}

/** A row for each key that is written out in this type, and for the keys inside those. */
function rowsOf(node: ts.TypeNode, path: string, types: Types): Record<string, string>[] {
  if (ts.isUnionTypeNode(node) || ts.isIntersectionTypeNode(node))
    return node.types.flatMap((each) => rowsOf(each, path, types));
  if (ts.isArrayTypeNode(node)) return rowsOf(node.elementType, `${path}[]`, types);
  const value = argumentOf(node, "Record");
  if (value) return rowsOf(value, `${path}.NAME`, types);
  if (!ts.isTypeLiteralNode(node)) return [];
  return node.members.filter(ts.isPropertySignature).flatMap((member) => {
    const { name, type, questionToken } = member;
    const key = path ? `${path}.${name.getText()}` : name.getText();
    if (!type) throw new Error(`${key} needs a type.`);
    const Type = `${anyOf(formsOf(type, types))}${questionToken ? ", optional" : ""}`;
    return [{ Key: code(key), Type, Meaning: commentOf(member) }, ...rowsOf(type, key, types)];
  });
}

function blocksOf(alias: ts.TypeAliasDeclaration, types: Types): string[] {
  const parts = ts.isIntersectionTypeNode(alias.type) ? alias.type.types : [];
  const always = parts.map((part) => part.getText()).filter((name) => types.listed.has(name));
  const sometimes = parts.flatMap((part) => argumentOf(part, "Partial")?.getText() ?? []);
  return [
    `### ${alias.name.text}`,
    [
      commentOf(alias),
      always.length > 0 && `It also has the keys of ${allOf(always.map(link))}.`,
      sometimes.length > 0 && `Where they apply, it has those of ${allOf(sometimes.map(link))}.`,
    ]
      .filter(Boolean)
      .join("\n"),
    table(rowsOf(alias.type, "", types)),
  ];
}

/** The blocks of docs/reference/json.md. */
export function jsonPage(): string[] {
  const files = Object.values(SECTIONS);
  const program = ts.createProgram(
    files.map((file) => join(ROOT, file)),
    COMPILER_OPTIONS,
  );
  const aliasesIn = (file: string): ts.TypeAliasDeclaration[] =>
    program.getSourceFile(join(ROOT, file))?.statements.filter(ts.isTypeAliasDeclaration) ?? [];
  const listed = new Set(files.flatMap(aliasesIn).map(({ name }) => name.text));
  const types = { checker: program.getTypeChecker(), listed };
  return [
    "# JSON",
    `This page is generated by \`npm run docs\`, from the types in \`${RESULTS}\` and\n\`apps/cli/src/json-types.ts\`. To change it, edit their comments and run that command.`,
    table([
      { Command: "`eval`", Prints: link("EvalResult") },
      { Command: "`optimize`", Prints: link("OptimizeResult") },
      { Command: "`resume`", Prints: "The result of the command that began the run" },
      { Command: "`eval` or `optimize`, with `--dry-run`", Prints: link("PlanResult") },
      { Command: "`check`", Prints: link("CheckReport") },
      { Command: "`draft`", Prints: link("DraftResult") },
      { Command: "`harvest`", Prints: link("HarvestResult") },
      { Command: "`accept`", Prints: link("AcceptResult") },
      { Command: "`inspect`", Prints: anyOf([link("InspectedSkill"), link("InspectedDataset")]) },
      { Command: "`init`", Prints: link("InitResult") },
      { Command: "`push`", Prints: anyOf([link("PushResult"), link("RepositoryPushResult")]) },
      {
        Command: "`pull`",
        Prints: anyOf([link("PullResult"), link("PullAllResult"), link("PullCheckResult")]),
      },
    ]),
    "A run's result is also what [the library](library.md) returns, what `results.json` holds and what a dashboard's run page\ndownloads. Scores run from 0 to 1, and a score that was not measured is null. An optional key is absent where it does\nnot apply. A map is an object whose keys are names, such as those of the targets.",
    ...Object.entries(SECTIONS).flatMap(([heading, file]) => [
      `## ${heading}`,
      ...aliasesIn(file).flatMap((alias) => blocksOf(alias, types)),
    ]),
  ];
}
