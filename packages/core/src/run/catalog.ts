import type { Method } from "../methods/method";
import { METHOD_NAMES, type MethodName, methodOf } from "../methods/table";
import type { Option } from "../option";
import type { OptionName, RunShape, Tuning } from "./config";
import { defaultsFor, OPTION_NAMES, OPTIONS, RUN_SHAPES, whyIdle } from "./options";

/** An option as a form shows it. */
export type OptionAbout = Pick<Option<unknown>, "label" | "help" | "choices" | "unit" | "describeDefault">;

/** The tables of methods and options as plain data, for a browser, which cannot load the methods themselves. */
export type Catalog = {
  methods: Record<MethodName, Pick<Method, "title" | "summary" | "optimizer">>;
  options: Record<OptionName, OptionAbout>;
  /** For each shape of run, the options that can affect it and their defaults. */
  shapes: (RunShape & { options: OptionName[]; defaults: Required<Tuning> })[];
};

export function aboutOption(name: OptionName): OptionAbout {
  const { label, help, choices, unit, describeDefault } = OPTIONS[name];
  return { label, help, choices, unit, describeDefault };
}

export const optionsOf = (shape: RunShape): OptionName[] =>
  OPTION_NAMES.filter((name) => !whyIdle(name, shape));

export function catalog(): Catalog {
  const methods = METHOD_NAMES.map((name) => {
    const { title, summary, optimizer } = methodOf(name);
    return [name, { title, summary, optimizer }];
  });
  return {
    methods: Object.fromEntries(methods),
    options: Object.fromEntries(OPTION_NAMES.map((name) => [name, aboutOption(name)])) as Catalog["options"],
    shapes: RUN_SHAPES.map((shape) => ({
      ...shape,
      options: optionsOf(shape),
      defaults: defaultsFor(shape),
    })),
  };
}

/** Names the runs that have these shapes, in the fewest words that tell them from the rest. */
function describeShapes(some: readonly RunShape[], all: readonly RunShape[]): string {
  const [first] = some;
  const areAllWith = (key: keyof RunShape): boolean =>
    all.every((shape) => some.includes(shape) === (shape[key] === first?.[key]));
  if (areAllWith("preset")) return `for ${first?.preset}`;
  if (areAllWith("kind")) return `on a ${first?.kind} set`;
  if (areAllWith("method")) return `for ${first?.method}`;
  return `for ${first?.preset} ${[...new Set(some.map(({ method }) => method))].join(" and ")}`;
}

/** An option's default in words, with its exceptions: "50, or 5 for classic". */
export function describeDefault(name: OptionName): string {
  const { describeDefault: words, unit = 1 } = OPTIONS[name];
  if (words) return words;
  const textFor = (shape: RunShape): string => {
    const value = defaultsFor(shape)[name] ?? "none";
    return typeof value === "number" ? (value / unit).toLocaleString("en-US") : String(value);
  };
  const searches = RUN_SHAPES.filter(({ method }) => method !== null);
  const [usual, ...others] = new Set(searches.map(textFor));
  const exceptions = others.map(
    (text) =>
      `${text} ${describeShapes(
        searches.filter((shape) => textFor(shape) === text),
        searches,
      )}`,
  );
  return [usual, ...exceptions].join(", or ");
}
