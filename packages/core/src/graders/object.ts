import { isDeepStrictEqual } from "node:util";

import type { Grade, ObjectCheck } from "../cases/check";
import { chooseJson, parseExactly } from "./answer/json-answer";
import { gradeChosen } from "./chosen";

export function gradeObject({ oneOf }: ObjectCheck, answer: string): Grade {
  const expected = oneOf.flatMap(parseExactly);
  return gradeChosen(chooseJson(answer, expected), {
    expected: oneOf,
    noun: "JSON object or list",
    isRight: (value) => expected.some((other) => isDeepStrictEqual(value, other)),
    show: (value) => JSON.stringify(value).replace(/"\\u0000(-?\d+)"/g, "$1"),
    locate: ({ start, end }) => ({ start, end }),
  });
}
