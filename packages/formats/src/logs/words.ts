// What a person's message says about a skill or an answer. The rules are for English.

import { escapePattern, termsOf } from "@whetstone/core";

const VERB = "(?:use|using|used|with|via|run|load|loaded|invoke|call|apply|try|follow)";
const LEAD = String.raw`(?:(?:please|and|just|can you|could you|you should(?: have)?|you need to|(?:be|make) sure to|remember to|why (?:did|do)n['’]?t you)\s+){0,3}`;
const NOT = String.raw`(?:do not|don['’]?t|never|stop|without|no need to|should(?: not|n['’]?t)(?: have)?)\s+`;

/** Words that only point at an earlier request, or agree to something. */
const POINTERS = new Set(
  termsOf(
    "yes yeah yep ok okay sure go ahead please thanks again instead time now redo retry try one actually wait continue proceed wrong right good sounds forgot",
  ),
);

/** Whether a message asks for something by itself. */
export const standsAlone = (text: string): boolean =>
  termsOf(text.slice(0, 500)).some((term) => !POINTERS.has(term));

export type Naming =
  /** `rest` is the message without the name. `sure` is false for a form that may mean something else, such as $name in code. */
  | { kind: "asked"; rest: string; sure: boolean }
  | { kind: "declined" }
  /** The message speaks of the skill, as in "shorten the orders skill". */
  | { kind: "mentioned" }
  | { kind: "none" };

/** Gives a function that says how a message names a skill. */
export function namingOf(names: readonly string[]): (text: string) => Naming {
  const exact = `(?:[\\w-]{1,64}:)?(?:${names.map(escapePattern).join("|")})(?![\\w/-]|\\.\\w)`;
  const loose = `(?:${names.map((name) => name.split(/[-_ ]/).map(escapePattern).join("[-_ ]")).join("|")})`;
  const quoted = `["'“‘\`*]{0,2}[/$]?${loose}["'”’\`*]{0,2}`;
  const inWords = String.raw`(?:(?:the|my|our|your)\s+)?(?:${quoted}\s+skill\b(?!['’])|skill\s+${quoted}(?![\w-]))`;
  const dollar = String.raw`(?:\[\$${exact}\]\([^)\s]{0,500}\)|(?<![\w$])\$${exact})`;
  const tail = String.raw`(?:\s+(?:to|and)\b|\s*[,:])?`;
  const anyName = new RegExp(loose, "i");
  const declined = new RegExp(String.raw`\b${NOT}(?:${VERB}\s+)?(?:${inWords}|${dollar}|/${exact})`, "i");
  const sure = new RegExp(String.raw`^/${exact}|(?:,\s*)?\b${LEAD}${VERB}\s+${inWords}${tail}`, "gi");
  const unsure = new RegExp(
    String.raw`(?:,\s*)?(?:\b${LEAD}${VERB}\s+(?:/${exact}|${dollar})${tail}|${dollar})`,
    "gi",
  );
  const mentioned = new RegExp(String.raw`(?<![\w-])(?:${inWords}|${loose}[\\/]SKILL\.md)`, "i");

  return (text) => {
    if (!anyName.test(text)) return { kind: "none" };
    if (declined.test(text)) return { kind: "declined" };
    const withoutSure = text.replace(sure, "\0");
    const marked = withoutSure.replace(unsure, "\0");
    if (mentioned.test(marked)) return { kind: "mentioned" };
    if (marked === text) return { kind: "none" };
    const rest = marked
      .replace(/^[\s\0]*\0[\s.,:;!-]*/, "")
      .replace(/([.!?]) *\0[.!]?/g, "$1")
      .replace(/ ?\0 ?(?=[.,;!?\n]|$)/g, "")
      .replace(/ ?\0 ?/g, " ");
    return { kind: "asked", rest: rest.trim(), sure: withoutSure !== text };
  };
}

const SAYS_WRONG =
  /\b(?:(?:that|this|it|these|those)(?:['’]s|['’]re| is| are| was| looks?) (?:still |all )?(?:wrong|incorrect|not (?:right|correct|what))|(?:is|are) (?:still )?(?:wrong|incorrect)|not what i|you (?:forgot|missed|ignored|left out|did(?: not|n['’]?t)|should(?:n['’]?t| not)? have|were supposed)|i (?:said|asked for|meant|told you)|should(?: not|n['’]?t)? have been|(?:does|did)(?: not|n['’]?t) work|instead of that)\b/i;
const OBJECTS =
  /^\W*(?:(?:no|nope)(?:\s*[,.!:;—–-]|\s+(?:that|it|use|i|the|not)\b)(?!\s*thank)|(?:wrong|incorrect|not quite|actually|wait|don['’]?t|do not)\b)/i;

/** Whether a message corrects the answer before it. After a question, "no" is only a reply. */
export function corrects(text: string, answer: string): boolean {
  const start = text.slice(0, 200);
  return SAYS_WRONG.test(start) || (OBJECTS.test(start) && !isQuestion(answer));
}

export const isQuestion = (answer: string): boolean => /\?\W*$/.test(answer.slice(-10));
