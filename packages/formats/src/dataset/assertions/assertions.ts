import { type CaseFile, type Check, checkProblem } from "@whetstone/core";

import { placeholdersOf, Templates } from "../layouts/template";
import { checkCount } from "../limits";
import { isPromptfooCheck } from "../names";
import type { RowReader } from "../row-reader";
import type { References, Row } from "../table";
import { itemsOf, textAt, textOf, toValue, type Value } from "../value";
import { type Attachments, OutOfReach } from "../work/attachments";
import { readWorkCheck } from "../work/checks";
import { isOwnCheck, readDescribed, readOwnCheck } from "./described";
import { CODE, exact, type Outcome, weighted } from "./outcome";
import { assertionInCell, isRubric, readPromptfooAssertion } from "./promptfoo";

/** Compiling a JSON Schema takes some milliseconds, so their number is limited. */
const MOST_SCHEMAS = 1000;

const OWN_THRESHOLD = {
  code: "rubric-threshold",
  message: "A rubric's own threshold is not used, because the judge either passes or fails it.",
};

/** Reads the assertions in a file's rows, and the expectations that they give for a judge. */
export class AssertionReader {
  private readonly templates = new Templates();
  private readonly schemas = new Set<string>();
  private readonly problems = new Map<string, string | null>();

  constructor(
    private readonly reader: RowReader,
    private readonly attachments: Attachments,
    private readonly references: References,
  ) {}

  /** `key` is the normalized name of the column that holds the item. */
  read(row: Row, key: string, item: Value): Outcome[] {
    const own = item instanceof Map && this.inOwnFormat(row, key, item);
    if (own) return own;
    if (Array.isArray(item)) return itemsOf(item).flatMap((inner) => this.read(row, key, inner));
    return this.outcomes(row, key, item).map((outcome) => {
      const problem = "check" in outcome ? this.problemOf(outcome.check) : null;
      return problem === null ? outcome : { set: outcome.set, ungraded: `a check with a fault (${problem})` };
    });
  }

  /** Why a pattern or a schema cannot be used, or null. */
  problemOf(check: Check): string | null {
    const source = check.grader === "regex" ? check.pattern : check.grader === "json" && check.schema;
    if (!source) return null;
    if (check.grader === "json") this.countSchema(source);
    const key = check.grader + source;
    if (!this.problems.has(key)) this.problems.set(key, checkProblem(check));
    return this.problems.get(key) ?? null;
  }

  private inOwnFormat(row: Row, key: string, item: Map<string, Value>): Outcome[] | null {
    const attach = (files: Value): CaseFile[] => this.attachments.attach(files, "check", row.line);
    const readText = (plain: Map<string, Value>): Outcome[] => {
      const described = this.outcomes(row, key, plain);
      if (!described.some((outcome) => "ungraded" in outcome)) return described;
      const asPromptfoo = this.outcomes(row, "assert", plain);
      return asPromptfoo.some((outcome) => "ungraded" in outcome) ? described : asPromptfoo;
    };
    try {
      if (!isOwnCheck(item)) return readWorkCheck(item, { attach, readText });
      this.countSchema(textAt(item, "schema"));
      const files = item.get("files");
      return [readOwnCheck(files ? new Map(item).set("files", toValue(attach(files))) : item)];
    } catch (thrown) {
      if (!(thrown instanceof OutOfReach)) throw thrown;
      return [{ ungraded: "a command whose own files did not come with the dataset" }];
    }
  }

  private countSchema(schema: string): void {
    if (schema !== "") this.schemas.add(schema);
    checkCount(this.schemas.size, MOST_SCHEMAS, "different JSON Schemas", "Let cases share them.");
  }

  private outcomes(row: Row, key: string, item: Value): Outcome[] {
    const isPromptfoo = isPromptfooCheck(key);
    if (!isPromptfoo && !(item instanceof Map)) return [{ expectation: textOf(item).trim() }];
    if (!isPromptfoo && item instanceof Map)
      return item.has("weight") ? weighted(item, () => [readDescribed(item)]) : [readDescribed(item)];
    // With a `transform`, the assertions apply to its output and not to the model's answer.
    const options = this.reader.named(row, "options");
    if (["transform", "postprocess"].some((name) => textAt(options, name) !== "")) return [CODE];
    if (textOf(this.reader.named(row, "assertScoringFunction")) !== "") return [CODE];
    const assertion = item instanceof Map ? item : assertionInCell(textOf(item));
    if (assertion?.has("threshold") && isRubric(textAt(assertion, "type")))
      this.reader.warn(OWN_THRESHOLD, row);
    if (assertion)
      return readPromptfooAssertion(assertion, {
        fill: (template) => this.fill(row, template),
        test: () => this.testOf(row),
        references: this.references,
      });
    const text = this.fill(row, textOf(item).trim()) ?? textOf(item).trim();
    return [key === "assert" ? { expectation: text } : exact(text, false)];
  }

  /** The row as the promptfoo test that it came from. In promptfoo's CSV, each plain column is a variable. */
  private testOf(row: Row): Map<string, Value> {
    const { reader } = this;
    const vars = reader.names.flatMap((name) => {
      const isVariable = reader.textOnly ? !name.startsWith("__") : name.startsWith("vars.");
      return isVariable ? [[name.replace(/^vars\./, ""), reader.named(row, name)] as const] : [];
    });
    const others = ["description", "metadata"].map(
      (name) => [name, toValue(reader.named(row, name))] as const,
    );
    return new Map([["vars", toValue(new Map(vars))], ...others.filter(([, value]) => value !== null)]);
  }

  private fill(row: Row, template: string): string | null {
    const variable = (name: string): Value | undefined =>
      this.reader.named(row, `vars.${name}`) ?? this.reader.named(row, name);
    const names = placeholdersOf(template);
    if (names.length === 0) return template;
    return names.some((name) => variable(name) === undefined)
      ? null
      : this.templates.fill(template, variable);
  }
}
