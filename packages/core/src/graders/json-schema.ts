import type { Ajv, CodeKeywordDefinition, Options, ValidateFunction } from "ajv";

import { recentValues } from "../recent";
import { excerpt, storable } from "../text";
import { ajv2019, ajv2020, ajvCode, ajvDraft7 } from "./engines.cjs";
import { CheckError } from "./outcome";
import { compilePattern } from "./regex";

const MOST_SCHEMA_CHARS = 100_000;
const MOST_REFERENCES = 100_000;
const MESSAGE_CHARS = 300;

/** What is wrong with a value, or null. */
type Validator = (value: unknown) => string | null;

// Ajv tells patterns apart by their `toString`.
const linearRegExp = Object.assign(
  (pattern: string) => {
    const compiled = compilePattern(pattern);
    return { test: (text: string) => compiled.test(text), toString: () => pattern };
  },
  { code: "re2" },
);

// With no `loadSchema`, a `$ref` to anything outside the schema fails to compile.
const OPTIONS: Options = {
  strict: false,
  logger: false,
  validateFormats: false,
  inlineRefs: false,
  ownProperties: true,
  // In binary, 19.99 is no exact multiple of 0.01.
  multipleOfPrecision: 6,
  code: { regExp: linearRegExp },
};

/** References can loop, or double the work at each step. Nothing else in a schema can. */
function watchReferences(ajv: Ajv, onFollow: () => void): Ajv {
  for (const keyword of ["$ref", "$dynamicRef", "$recursiveRef"]) {
    const definition = ajv.getKeyword(keyword) as CodeKeywordDefinition | false;
    if (!definition) continue;
    const { code } = definition;
    definition.code = (context) => {
      context.gen.code(ajvCode()`${context.gen.scopeValue("func", { ref: onFollow })}()`);
      code(context);
    };
  }
  return ajv;
}

function compile(text: string, onFollow: () => void): ValidateFunction {
  if (text.length > MOST_SCHEMA_CHARS) throw new Error("it has over 100,000 characters");
  const parsed: unknown = JSON.parse(text);
  if (typeof parsed === "boolean") return new (ajvDraft7())(OPTIONS).compile(parsed);
  if (typeof parsed !== "object" || parsed === null || Array.isArray(parsed)) {
    throw new Error("it is not an object");
  }
  // An asynchronous schema would answer with a promise, which reads as a pass.
  const { $schema, $async: _ignored, ...schema } = parsed as Record<string, unknown>;
  const draft = String($schema ?? (text.includes('"prefixItems"') ? "2020-12" : ""));
  const Draft = (draft.includes("2020-12") ? ajv2020 : draft.includes("2019-09") ? ajv2019 : ajvDraft7)();
  return watchReferences(new Draft(OPTIONS), onFollow).compile(schema);
}

function validatorOf(text: string): Validator {
  let validate: ValidateFunction;
  let followed = 0;
  try {
    validate = compile(text, () => {
      followed += 1;
      if (followed > MOST_REFERENCES) throw new RangeError("it follows too many references");
    });
  } catch (cause) {
    const why = excerpt((cause as Error).message.replace(/\.$/, ""), MESSAGE_CHARS);
    const next = why.includes("resolve reference") ? " A $ref may only point inside the schema." : "";
    throw new CheckError(`The JSON Schema cannot be used: ${why}.${next}`, { cause });
  }

  return (value) => {
    followed = 0;
    try {
      if (validate(value)) return null;
    } catch (cause) {
      throw new CheckError(
        "The JSON Schema's references loop or multiply, so it gives no result. Simplify them.",
        {
          cause,
        },
      );
    }
    const { instancePath, message, params } = validate.errors?.[0] ?? {};
    const detail: unknown = params?.additionalProperty ?? params?.allowedValues ?? params?.allowedValue;
    const named = detail === undefined ? "" : `: ${JSON.stringify(detail)}`;
    return excerpt(storable(`${instancePath || "the value"} ${message}${named}`), MESSAGE_CHARS);
  };
}

const validators = recentValues<Validator>(64);

/** Both it and the validator throw a `CheckError`. */
export function compileSchema(text: string): Validator {
  return validators(text, () => validatorOf(text));
}
