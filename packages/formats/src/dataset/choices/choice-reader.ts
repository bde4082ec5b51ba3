import { hashOf, optionLetter } from "@whetstone/core";

import type { AnswerForm } from "../../dataset-types";
import type { Column } from "../guess";
import { keyOf } from "../names";
import type { RowReader } from "../row-reader";
import { type Row, RowFault } from "../table";
import { itemsOf, Numeral, textOf, type Value } from "../value";
import { quote } from "../warnings";
import { letterIn } from "./inline";
import { type Options, optionsIn, plainOptions } from "./options";
import { isDistractor, markOf, optionsUnder, placeOfColumn } from "./roles";

/** A row's options, and the indexes of the right ones. */
export type Choice = { options: string[]; right: number[]; needsAll: boolean };

/** The index of the option that an answer means, for each way of reading the answer. */
type Readings = Partial<Record<AnswerForm, number>>;
type Answer = { text: string; readings: Readings };
type Asked = Options & { answers: Answer[]; column: Column | undefined; isJsonNumber: boolean };

const NUMBER_FORMS: AnswerForm[] = ["from-0", "from-1", "text"];
const LETTER_FORMS: AnswerForm[] = ["letter", "text"];

const FORM_WORDS: Record<AnswerForm, string> = {
  letter: "an option's letter",
  text: "an option's text",
  "from-0": "an option's number counted from 0",
  "from-1": "an option's number counted from 1",
};

const MOST_OPTIONS = 500;

/** With this many questions, a right option that always comes first is no accident. */
const ENOUGH_TO_SHUFFLE = 10;
const SHUFFLED = {
  code: "options-shuffled",
  message: "The right option always comes first in the file, so each question's options were shuffled.",
};

const tidy = (text: string): string => text.normalize("NFKC").trim().toLowerCase().replace(/\.$/, "");

function indexOfText(texts: string[], answer: string): number {
  const exact = texts.indexOf(answer);
  if (exact >= 0) return exact;
  const tidied = texts.map(tidy);
  const plain = tidied.indexOf(tidy(answer));
  if (plain >= 0) return plain;
  // As in “B. Zinc”, where the letter and the text must agree.
  const [, letter, rest = ""] = /^\(?([A-Z])[.):]\s*(.+)$/s.exec(answer) ?? [];
  return tidied.findIndex((text, index) => text === tidy(rest) && optionLetter(index) === letter);
}

function readingsOf(text: string, { texts, labels }: Options, columns: readonly Column[]): Readings {
  const name = letterIn(text) ?? text;
  const byLabel = texts.findIndex(
    (_, index) => (labels?.[index]?.toUpperCase() ?? optionLetter(index)) === name,
  );
  const number = /^\d{1,3}(?:\.0)?$/.test(text) ? Number(text) : Number.NaN;
  const byColumn = (): number =>
    Number.isNaN(number) ? columns.findIndex(({ key }) => key === keyOf(text)) : -1;
  // When the options have their own numbers, an answer refers to those and not to a position.
  const isNumbered = labels?.every((label) => /^\d+$/.test(label));
  const within = (index: number): number | undefined =>
    index >= 0 && index < texts.length ? index : undefined;
  return {
    letter: within(byLabel >= 0 || columns.length < 2 ? byLabel : byColumn()),
    text: within(indexOfText(texts, text)),
    "from-0": isNumbered ? undefined : within(number),
    "from-1": isNumbered ? undefined : within(number - 1),
  };
}

function shuffled({ texts, right = [] }: Options): Options {
  const ranks = texts.map((_, index) => hashOf(texts, index));
  const order = ranks.toSorted().map((rank) => ranks.indexOf(rank));
  return {
    texts: order.map((index) => texts[index] ?? ""),
    right: right.map((index) => order.indexOf(index)),
  };
}

/** Reads multiple-choice questions. The whole file decides whether its answers are letters, texts or numbers. */
export class ChoiceReader {
  /** The question to put to a person, when the answers can be read in two ways. */
  problem: string | null = null;
  private readonly columns: Column[];
  private readonly asked = new Map<Row, Asked | RowFault>();
  private readonly forms: { number: AnswerForm; letter: AnswerForm };
  private readonly shuffles: boolean;

  constructor(
    rows: readonly Row[],
    private readonly reader: RowReader,
    private readonly chosen: AnswerForm | undefined,
  ) {
    this.columns = [...reader.columns("option")];
    if (this.columns.every(({ key }) => markOf(key)))
      this.columns.sort((a, b) => placeOfColumn(a.key) - placeOfColumn(b.key));
    for (const row of this.columns.length > 0 ? rows : []) {
      const asked = this.ask(row);
      if (asked) this.asked.set(row, asked);
    }
    const all = [...this.asked.values()].flatMap((each) => (each instanceof RowFault ? [] : [each]));
    this.forms = { number: this.settle(all, NUMBER_FORMS), letter: this.settle(all, LETTER_FORMS) };
    this.shuffles = all.length >= ENOUGH_TO_SHUFFLE && all.every(({ right }) => right?.[0] === 0);
  }

  /** Null for a row with no options. */
  read(row: Row): Choice | null {
    const asked = this.asked.get(row);
    if (asked instanceof RowFault) throw asked;
    if (!asked) return null;
    if (this.shuffles) this.reader.warn(SHUFFLED, row);
    const { texts, right } = this.shuffles ? shuffled(asked) : asked;
    if (right) return { options: texts, right, needsAll: false };
    const named = [...new Set(asked.answers.map((answer) => this.optionOf(answer)))];
    return { options: texts, right: named, needsAll: named.length > 1 && asked.column?.key !== "ideal" };
  }

  private optionOf({ text, readings }: Answer): number {
    const { number, letter } = this.forms;
    const isCounted = readings.letter === undefined && /^\d+(?:\.0)?$/.test(text);
    const detected = isCounted ? readings[number] : (readings[letter] ?? readings.letter ?? readings.text);
    const index = this.chosen ? readings[this.chosen] : detected;
    if (index !== undefined) return index;
    const form = this.chosen ?? (isCounted ? number : undefined);
    throw new RowFault(
      `The answer ${quote(text)} is not ${form ? FORM_WORDS[form] : "the letter or the text of an option"}. Correct it, or give the options another role.`,
    );
  }

  private optionsOf(row: Row, answers: Value[]): Options | null {
    const cells = this.columns.map(({ index }) => row.cells[index]);
    const [first, second] = this.columns;
    if (first && this.columns.every(({ key }) => isDistractor(key))) {
      const wrong = second ? cells.flatMap(itemsOf) : (optionsIn(cells[0])?.texts ?? itemsOf(cells[0]));
      const { texts } = plainOptions([...answers, ...wrong]);
      return texts.length > MOST_OPTIONS ? { texts } : shuffled({ texts, right: [...answers.keys()] });
    }
    return second ? plainOptions(cells) : optionsUnder(first?.key ?? "", cells[0]);
  }

  private ask(row: Row): Asked | RowFault | null {
    if (this.reader.cells(row, "option").length === 0) return null;
    const [column, cell] = this.reader.cells(row, "expected")[0] ?? [];
    const items = itemsOf(cell);
    const options = this.optionsOf(row, items);
    const texts = options?.texts.slice(0, options.texts.findLastIndex(Boolean) + 1) ?? [];
    if (texts.length < 2)
      return new RowFault(
        "The question has fewer than two options that can be read. Give it a list of them.",
      );
    if (texts.includes(""))
      return new RowFault("One of the options is empty. Fill it in, or move the later ones up.");
    if (texts.length > MOST_OPTIONS)
      return new RowFault(`The question has over ${MOST_OPTIONS} options. Give it fewer.`);
    const own = { ...options, texts };
    const answers = items.flatMap((item) => {
      const whole = textOf(item).trim();
      const isSeveral = /^[A-H](?:[,; ]*[A-H])+$/.test(whole) && indexOfText(texts, whole) < 0;
      const parts = isSeveral ? (whole.match(/[A-H]/g) ?? []) : [whole];
      return parts.map((text) => ({ text, readings: readingsOf(text, own, this.columns) }));
    });
    return { ...own, answers: own.right ? [] : answers, column, isJsonNumber: items[0] instanceof Numeral };
  }

  /** The form that a file's layout implies, for answers that fit several. */
  private customary({ column, isJsonNumber }: Asked, tied: AnswerForm[]): AnswerForm | undefined {
    const [first, second] = this.columns;
    const pick = (...forms: AnswerForm[]): AnswerForm | undefined =>
      forms.find((form) => tied.includes(form));
    if (!second && isJsonNumber) return pick("from-0", "from-1");
    if (/(?:index|idx)$/.test(column?.key ?? "")) return pick("from-0", "from-1");
    if (tied.includes("text")) return undefined;
    // HellaSwag's `endings` and PIQA's `sol1` both count from 0.
    if (/^(?:endings|sol1|\D*0)$/.test(first?.key ?? "")) return pick("from-0");
    // A `label` is usually a class number, which starts at 0 whatever the columns are called.
    return markOf(first?.key ?? "") === "1" && column?.key !== "label" ? pick("from-1") : undefined;
  }

  /** The form, of those given, that fits the most answers. */
  private settle(all: Asked[], forms: AnswerForm[]): AnswerForm {
    if (this.chosen) return this.chosen;
    const answers = all.flatMap((asked) => asked.answers);
    const fits = forms.map((form) => answers.filter(({ readings }) => readings[form] !== undefined).length);
    const tied = forms.filter((_, at) => fits[at] === Math.max(...fits));
    const [first = "text"] = tied;
    const isDoubtful = ({ readings }: Answer): boolean =>
      (forms === LETTER_FORMS || readings.letter === undefined) &&
      new Set(tied.map((form) => readings[form])).size > 1 &&
      (forms === NUMBER_FORMS || tied.every((form) => readings[form] !== undefined));
    const doubtful = all.find((asked) => asked.answers.some(isDoubtful));
    if (!doubtful) return first;
    const customary = forms === NUMBER_FORMS ? this.customary(doubtful, tied) : undefined;
    if (customary) return customary;
    const example = quote(doubtful.answers.find(isDoubtful)?.text ?? "");
    this.problem ??=
      `The file does not show whether an answer such as ${example} is ${tied.map((form) => FORM_WORDS[form]).join(", or ")}. ` +
      `Say which with ${tied.map((form) => `--answers-as ${form}`).join(" or ")}, or under “Answers are” on the import page.`;
    return first;
  }
}
