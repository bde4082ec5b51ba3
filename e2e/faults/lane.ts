import type { FaultyModel } from "./model";

const ROUNDING_USD = 1e-9;

/** A run or a batch that has ended. `facts` is all that faults must leave as it would have been. */
export type Ended = {
  title: string;
  facts: Record<string, unknown>;
  calls: number;
  haltReason: string | null;
};

/** Does one kind of work again and again. The first time is undisturbed, and the others must end as it did. */
export abstract class Lane {
  /** Also the name of its account with the model. */
  readonly name: string;
  /** One line for each time that the provider's bill was more than it may be. */
  readonly overspent = new Set<string>();
  /** How often lost requests paused a run, and its limit was raised. */
  raises = 0;
  /** The numbers of its runs or batches, in the order that they began. */
  protected readonly numbers: number[] = [];
  readonly #model: FaultyModel;

  constructor(name: string, model: FaultyModel) {
    this.name = name;
    this.#model = model;
  }

  abstract isBusy(): Promise<boolean>;
  abstract cancel(): Promise<void>;
  /** Throws unless the undisturbed work did all that it is here to show. */
  abstract checkYardstick(): Promise<void>;
  /** Gives the number of what it started on that server. */
  protected abstract start(server: 0 | 1): Promise<number>;
  protected abstract read(number: number): Promise<Ended>;

  /** `bounds` names each amount, in US dollars, that the bill may not exceed. */
  protected checkBill(title: string, bounds: Record<string, number>): void {
    const bill = this.#model.bills.get(this.name) ?? 0;
    for (const [what, usd] of Object.entries(bounds)) {
      if (!(bill <= usd + ROUNDING_USD))
        this.overspent.add(`${title} was billed $${bill}, over $${usd} for ${what}.`);
    }
  }

  async keepBusy(): Promise<void> {
    if (await this.isBusy()) return;
    this.#model.forget(this.name);
    this.numbers.push(await this.start(this.numbers.length % 2 === 0 ? 0 : 1));
  }

  async outcomes(): Promise<Ended[]> {
    const outcomes: Ended[] = [];
    for (const number of this.numbers) outcomes.push(await this.read(number));
    return outcomes;
  }
}
