import { counted } from "../numbers";

type EditCases = {
  sizes: { measured: number };
  /** How many of the dataset's open cases a run used to make the text. */
  seen: number;
  optimistic?: boolean | undefined;
  opensSealed: boolean;
};

/** Says which cases each edit is measured on, and whether they had a part in choosing the edits. */
export function describeEditCases({ sizes: { measured }, seen, optimistic, opensSealed }: EditCases): string {
  const cases = counted(measured, "case") + (opensSealed ? ", the sealed ones included" : "");
  if (!optimistic) {
    const others =
      seen > 0
        ? ` The ${counted(seen, "case")} that a run did use ${seen === 1 ? "is" : "are"} left out.`
        : "";
    return `The edits are measured on ${cases}. No run used those to make this text.${others}`;
  }
  const left = seen >= measured ? "No case is" : "Too few cases are";
  return `${left} left for a fair test, so each edit is measured on the ${cases}, less those that it cites and their copies. ${seen >= measured ? "Those cases" : `${counted(seen, "case")} among them`} had a part in choosing the text, so the figures are optimistic.`;
}
