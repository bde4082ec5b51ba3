import { jsonInText } from "../proposers/json-in-text";
import type { Grade, ObjectCheck } from "./check";
import { fail, PASS } from "./outcome";

const sortedKeys = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export function gradeObject({ oneOf }: ObjectCheck, answer: string): Grade {
  const given = JSON.stringify(jsonInText(answer).at(-1), sortedKeys);
  const equal = oneOf.some((text) => JSON.stringify(JSON.parse(text), sortedKeys) === given);
  return equal ? PASS : fail(`Expected the JSON ${oneOf.join(" or ")}.`);
}
