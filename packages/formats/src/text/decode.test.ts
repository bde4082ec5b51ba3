import { expect, it } from "vitest";

import { SAVED_AS } from "../testing/files";
import { decode, encodingWarnings } from "./decode";

// Libraries that guess the encoding garble or refuse one or more of these.
const SHORT_FILES = [
  "input,expected\ncafé,a\n",
  "It’s 5 €\n",
  "BMI,Größe\n",
  "Print \x1B[32mok\x1B[0m\n",
  '<meta charset="iso-8859-2"> è\n',
];

it.each(Object.entries(SAVED_AS))("reads short files in %s", (_, save) => {
  expect(SHORT_FILES.map((text) => decode(save(text), "").text)).toEqual(SHORT_FILES);
});

it("warns of half a character in UTF-16", () => {
  const file = decode(SAVED_AS["utf-16le with a BOM"]("Cut \uD83D here"), "");
  expect(file.text).toBe("Cut \uFFFD here");
  expect(encodingWarnings(file)).toMatchObject([{ code: "unstorable-characters" }]);
});
