import { Script } from "node:vm";

import { CheckError, excerpt, storable } from "@whetstone/core";

import { OUTCOME_FILE, type Program, REQUEST_FILE } from "./program";

/**
 * `load` is the source of a function that gives the check, which is called with the request's items. The portable
 * sandbox has no `eval`, so the check's source is written into the script.
 */
function calling(load: string): string {
  return `(async (load) => {
  const fs = require("fs");
  const stringify = JSON.stringify;
  const end = (outcome) => {
    fs.writeFileSync("${OUTCOME_FILE}", stringify(outcome));
    // A timer that the check left behind would keep Node waiting.
    if (process.release) process.exit(0);
  };
  const request = JSON.parse(fs.readFileSync("${REQUEST_FILE}", "utf8"));
  process.mainModule ??= { require };
  let check, outcome;
  try {
    check = await load();
    if (typeof check !== "function") throw new Error("Its file does not export the function to call.");
  } catch (error) {
    return end({ kind: "broken", message: String(error) });
  }
  try {
    outcome = JSON.parse(stringify({ kind: "returned", value: await check(...request) }));
  } catch (error) {
    const lacks = /Cannot find (module|package)|^ReferenceError: '?(Intl|TextEncoder|TextDecoder|structuredClone|atob|btoa|crypto|performance|setTimeout)\\b/;
    outcome = { kind: lacks.test(String(error)) ? "broken" : "threw", message: String(error) };
  }
  end(outcome);
})(${load});
`;
}

const MAIN = "main.cjs";

/** Parses the code as a function's body, and does not run it. */
function syntaxFault(body: string): string | undefined {
  try {
    new Script(`(function () {${body}\n})`);
    return undefined;
  } catch (error) {
    return String(error);
  }
}

const parses = (body: string): boolean => syntaxFault(body) === undefined;

/** The portable sandbox mends some faults of syntax as it loads a script, and would run what nobody wrote. */
function checked(body: string): string {
  const fault = syntaxFault(body);
  if (fault) throw new CheckError(`The JavaScript check cannot be run. ${excerpt(storable(fault), 300)}`);
  return body;
}

/** In promptfoo, several lines are a function's body. One line is an expression, which may follow declarations. */
function bodyOf(source: string): string {
  const code = source.trimEnd();
  if (code.includes("\n")) return code;
  const statements = code.trim().split(";");
  while (statements.at(-1)?.trim() === "") statements.pop();
  if (!/^(?:const|let|var)\s/.test(statements[0] ?? "")) return `return ${statements.join(";")}`;
  for (let last = statements.length - 1; last > 0; last--) {
    const before = statements.slice(0, last).join(";");
    if (parses(before)) return `${before}; return ${statements.slice(last).join(";")}`;
  }
  return code;
}

export const inlineJavaScript = (source: string): Program => ({
  main: MAIN,
  files: { [MAIN]: calling(`() => function (output, context) {\n${checked(bodyOf(source))}\n}`) },
});

/** Calls an export of a CommonJS or an ES module. */
export function javaScriptFile(source: string, entry: string): Program {
  const name = JSON.stringify(entry);
  const pick = `(found) => found[${name}] ?? found.default?.[${name}] ?? (${name} === "default" && found)`;
  const body = source.replace(/^#!.*/, "");
  if (!parses(body) && /^\s*(?:export|import)\b/m.test(body))
    return {
      main: MAIN,
      files: { [MAIN]: calling(`() => import("./check.mjs").then(${pick})`), "check.mjs": body },
    };
  const load = `() => {
  const module = { exports: {} };
  (function (exports) {\n${checked(body)}\n})(module.exports);
  return (${pick})(module.exports);
}`;
  return { main: MAIN, files: { [MAIN]: calling(load) } };
}

/** Gives the truth of an expression, with these keys of the request's one item as variables. */
export function javaScriptExpression(source: string, names: readonly string[]): Program {
  const returned = `return (${source}\n)`;
  const body = parses(returned) ? returned : bodyOf(source.replaceAll("\n", " "));
  const test = `({ ${names.join(", ")}, True = true, False = false }) => {\n${checked(body)}\n}`;
  return { main: MAIN, files: { [MAIN]: calling(`() => (given) => Boolean((${test})(given))`) } };
}
