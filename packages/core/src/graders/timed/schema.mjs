import { ajv2019, ajv2020, ajvCode, ajvDraft7 } from "./engines.cjs";

/** @import { Ajv, CodeKeywordDefinition, ErrorObject, Options } from "ajv" */
/** @import { Pattern } from "./pattern.mjs" */

const MOST_SCHEMA_CHARS = 100_000;
const MOST_REFERENCES = 100_000;

/**
 * With no `loadSchema`, a `$ref` to anything outside the schema fails to compile.
 * @type {Options}
 */
const OPTIONS = {
  strict: false,
  logger: false,
  validateFormats: false,
  inlineRefs: false,
  ownProperties: true,
  // In binary, 19.99 is no exact multiple of 0.01.
  multipleOfPrecision: 6,
};

/**
 * For each draft, the Ajv that checks schemas against the draft's own schema, which is slow to compile.
 * @type {Map<typeof Ajv, Ajv>}
 */
const checkers = new Map();

/** @type {(Draft: typeof Ajv) => Ajv} */
function checkerOf(Draft) {
  const checker = checkers.get(Draft) ?? new Draft(OPTIONS);
  if (!checkers.has(Draft)) checker.validateSchema({});
  checkers.set(Draft, checker);
  return checker;
}

/**
 * References can loop, or double the work at each step, so each one that is followed is reported.
 * @param {Ajv} ajv
 * @param {() => void} onFollow
 * @returns {Ajv}
 */
function watchReferences(ajv, onFollow) {
  for (const keyword of ["$ref", "$dynamicRef", "$recursiveRef"]) {
    const definition = /** @type {CodeKeywordDefinition | false} */ (ajv.getKeyword(keyword));
    if (!definition) continue;
    const { code } = definition;
    definition.code = (context) => {
      context.gen.code(ajvCode()`${context.gen.scopeValue("func", { ref: onFollow })}()`);
      code(context);
    };
  }
  return ajv;
}

/** @type {(text: string) => { schema: object | boolean, Draft: typeof Ajv }} */
function parse(text) {
  if (text.length > MOST_SCHEMA_CHARS) throw new Error("it has over 100,000 characters");
  const parsed = JSON.parse(text);
  if (typeof parsed === "boolean") return { schema: parsed, Draft: ajvDraft7() };
  if (typeof parsed !== "object" || parsed === null || Array.isArray(parsed)) {
    throw new Error("it is not an object");
  }
  // An asynchronous schema would answer with a promise, which reads as a pass.
  const { $schema, $async: _ignored, ...schema } = parsed;
  const draft = String($schema ?? (text.includes('"prefixItems"') ? "2020-12" : ""));
  const load = draft.includes("2020-12") ? ajv2020 : draft.includes("2019-09") ? ajv2019 : ajvDraft7;
  return { schema, Draft: load() };
}

/** @type {(error: ErrorObject | undefined) => string} */
function describe(error) {
  const { instancePath, message, params } = error ?? {};
  const detail = params?.additionalProperty ?? params?.allowedValues ?? params?.allowedValue;
  return `${instancePath || "the value"} ${message}${detail === undefined ? "" : `: ${JSON.stringify(detail)}`}`;
}

/**
 * Loads what a schema needs, and returns the function that compiles it. Only that function may be stopped by a time
 * limit, since a module that was stopped while it loaded would stay broken. The validator that it makes says what is
 * wrong with a value, or returns null.
 * @param {string} text
 * @param {(pattern: string) => Pattern} patternOf
 * @returns {() => (value: unknown) => string | null}
 */
export function schemaCompiler(text, patternOf) {
  const { schema, Draft } = parse(text);
  const checker = checkerOf(Draft);
  // Ajv tells patterns apart by their `toString`.
  const regExp = Object.assign(
    (/** @type {string} */ pattern) => {
      const compiled = patternOf(pattern);
      return { test: (/** @type {string} */ value) => compiled.test(value), toString: () => pattern };
    },
    { code: "patternOf" },
  );

  return () => {
    checker.validateSchema(schema, true);
    let followed = 0;
    const ajv = new Draft({ ...OPTIONS, validateSchema: false, code: { regExp, optimize: false } });
    const validate = watchReferences(ajv, () => {
      followed += 1;
      if (followed > MOST_REFERENCES) throw new RangeError("It follows too many references.");
    }).compile(schema);

    return (value) => {
      followed = 0;
      try {
        return validate(value) ? null : describe(validate.errors?.[0]);
      } catch (cause) {
        throw new Error("its references loop or multiply, so it gives no result", { cause });
      }
    };
  };
}
