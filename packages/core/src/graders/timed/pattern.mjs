import { re2 } from "./engines.cjs";

const MOST_PATTERN_CHARS = 10_000;

const LEADING_FLAGS = /^(?:\(\?[ims]+\))+/;
const ESCAPE_OR_NAME = /\\.|\(\?P<|\(\?P=(\w+)\)/gs;

/**
 * How JavaScript spells what RE2 and Python spell another way.
 * @type {Record<string, string>}
 */
const RESPELLED = { "\\A": "(?<![^])", "\\z": "(?![^])", "(?P<": "(?<" };

/** Outside its Unicode mode, JavaScript would read these as plain letters and match the wrong text. */
const MISREAD = /\\[pPQZ]|\\[ux]\{|\[:\^?[a-z]+:\]/;

/** @typedef {{ test(text: string): boolean }} Pattern */

/** @type {(pattern: string) => string} */
const withoutEscapedBackslashes = (pattern) => pattern.replaceAll("\\\\", "_");

/** @type {(pattern: string) => Pattern} */
function inRe2(pattern) {
  // RE2JS would take a named backreference for the letter k.
  if (/\(\?P?<\w+>/.test(pattern) && withoutEscapedBackslashes(pattern).includes("\\k<")) {
    throw new Error("it has a backreference");
  }
  const RE2 = re2();
  return RE2.compile(RE2.translateRegExp(pattern), /\(\?<[=!]/.test(pattern) ? RE2.LOOKBEHINDS : 0);
}

/** @type {(pattern: string) => RegExp} */
function inJavaScript(pattern) {
  const [leading = ""] = LEADING_FLAGS.exec(pattern) ?? [];
  const flags = [..."ims"].filter((flag) => leading.includes(flag)).join("");
  const source = pattern
    .slice(leading.length)
    .replace(ESCAPE_OR_NAME, (token, name) => (name ? `\\k<${name}>` : (RESPELLED[token] ?? token)));
  try {
    return new RegExp(source, `${flags}u`);
  } catch (error) {
    if (MISREAD.test(withoutEscapedBackslashes(source))) throw error;
    return new RegExp(source, flags);
  }
}

/**
 * Tries each engine in turn. When neither reads the pattern, the error says what is wrong with it.
 * @param {string} pattern
 * @param {((pattern: string) => Pattern)[]} engines
 * @returns {Pattern}
 */
function inEither(pattern, engines) {
  if (pattern.length > MOST_PATTERN_CHARS) throw new Error("it has over 10,000 characters");
  const faults = [];
  for (const engine of engines) {
    try {
      return engine(pattern);
    } catch (error) {
      faults.push({ engine, message: /** @type {Error} */ (error).message });
    }
  }
  const needsJavaScript = /\(\?[=!]|\\[1-9]|\\k<|\(\?P=/.test(pattern);
  const { message = "" } = faults.find(({ engine }) => (engine === inJavaScript) === needsJavaScript) ?? {};
  const why = message.replace(/^error parsing regexp: |^Invalid regular expression: .*: /s, "");
  const hasInnerFlags = needsJavaScript && /\(\?[ims-]+[:)]/.test(pattern.replace(LEADING_FLAGS, ""));
  throw new Error(
    hasInnerFlags ? "with lookahead or a backreference, flags such as (?i) must come first" : why,
  );
}

/**
 * RE2 runs every pattern that it can read, since it takes time in proportion to the text. JavaScript's own engine
 * runs the rest, such as those with lookahead or backreferences.
 * @param {string} pattern
 * @returns {Pattern}
 */
export function compilePattern(pattern) {
  return inEither(pattern, [inRe2, inJavaScript]);
}

/**
 * Gives a function that counts a pattern's matches in a text, as JavaScript finds them.
 * @param {string} pattern
 * @returns {(text: string) => number}
 */
export function compileCounter(pattern) {
  const { source, flags } = inJavaScript(pattern);
  return (text) => text.match(new RegExp(source, `${flags}g`))?.length ?? 0;
}

/**
 * Throws what `compilePattern` would throw for a fault of syntax, at a small part of the cost. JavaScript compiles a
 * pattern only when it is first used. RE2 compiles at once, so it gets the pattern without repeats or case folding.
 * @param {string} pattern
 * @returns {void}
 */
export function assertPatternSyntax(pattern) {
  const cheap = pattern
    .replace(/(?<!\\[ux])\{(\d+)(?:,(\d*))?\}/g, (repeat, least, most) =>
      Number(least) <= Number(most || least) && Number(most || least) <= 1000 ? "{1}" : repeat,
    )
    .replace(/\(\?[imsU-]+[:)]/g, (flags) => flags.replaceAll("i", "s"));
  inEither(pattern, [inJavaScript, () => inRe2(cheap)]);
}
