// Support requests in which each question comes in several wordings. They are model-written.

import { pick, random, TEAMS } from "./job";

const GREETINGS = [
  "",
  "",
  "Hi, ",
  "Hello there. ",
  "Morning! ",
  "Dear sir or madam, ",
  "Sorry to bother you. ",
  "URGENT: ",
  "Yo, ",
  "Me again. ",
];
const ASKS = [
  "where is @?",
  "any news on @?",
  "@ still hasn't turned up.",
  "could somebody look into @ for me?",
  "I'm writing to ask about the status of @.",
  "what is going on with @",
  "I need an update on @, it has been 2 weeks.",
  "nobody has got back to me about @!",
  "re: @ - who is dealing with this?",
  "can you check @ and tell me when to expect it?",
  "chasing @, which was promised for Monday.",
  "I was told to contact you regarding @.",
];
const ENDINGS = [
  "",
  "",
  " Thanks.",
  " Cheers",
  " Much appreciated.",
  " Sent from my phone",
  " Not happy.",
  " Have a nice day :)",
];
const FIRST_NAMES =
  "Amara Bruno Chen Dalia Emeka Freya Goran Hana Ivan Jun Kofi Leila Mateo Nadia Omar Priya".split(" ");
const SYLLABLES = "bar den fol gan hut kov lin mor nas pel rud sen tav wick yam zor".split(" ");

/** What the question is about, and the one word of it that no other question has. */
function subjectOf(seed: number, question: number): { phrase: string; word: string } {
  const syllables = [...(256 + 7 * question + (seed % 7)).toString(16)];
  const coined = syllables.map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join("");
  const kind = random("subject", seed, question);
  if (kind < 0.5) {
    const word = String(1000 + 37 * question + (seed % 37));
    return { phrase: `order ${word}`, word };
  }
  if (kind < 0.75) return { phrase: `the ${coined} subscription`, word: coined };
  const surname = coined.charAt(0).toUpperCase() + coined.slice(1);
  return {
    phrase: `the delivery for ${pick(FIRST_NAMES, random("name", seed, question))} ${surname}`,
    word: coined,
  };
}

/** The word that a request is known by, however it is worded. */
export function subjectIn(input: string): string {
  return (
    /\d{4,}|(?<=the )\w+(?= subscription)|(?<=delivery for \w+ )\w+/i.exec(input)?.[0].toLowerCase() ?? ""
  );
}

/** Nothing in a request says which team is right, so no rule can help with a new question. */
export const teamFor = (seed: number, subject: string): string => pick(TEAMS, random("team", seed, subject));

export function rewordedCases(
  seed: number,
  questions: number,
  wordings: number,
): { input: string; team: string }[] {
  return Array.from({ length: questions }, (_, question) => {
    const { phrase, word } = subjectOf(seed, question);
    const asks = ASKS.toSorted((a, b) => random("ask", seed, question, a) - random("ask", seed, question, b));
    return asks.slice(0, wordings).map((ask) => {
      const draw = (part: string): number => random(part, seed, question, ask);
      const text =
        pick(GREETINGS, draw("greeting")) + ask.replace("@", phrase) + pick(ENDINGS, draw("ending"));
      const careless = draw("case") < 0.15;
      const input = careless
        ? text.toLowerCase().replace(/[.,!?]/g, "")
        : text.charAt(0).toUpperCase() + text.slice(1);
      return { input, team: teamFor(seed, word) };
    });
  }).flat();
}
