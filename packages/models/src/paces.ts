import { Pace } from "./pace";
import { Patience } from "./patience";
import type { ProviderName } from "./providers";

/** Remembers the rate limits that were found for the models of one command, or of one saved connection. */
export class Paces {
  readonly #paces = new Map<string, Pace>();
  readonly #patiences = new Map<string, Patience>();

  /** The large providers limit each model separately. A compatible server often has one limit for all of them. */
  of(provider: ProviderName, modelId: string): { pace: Pace; patience: Patience } {
    const model = `${provider}/${modelId}`;
    const limit = provider === "compatible" ? provider : model;
    const pace = this.#paces.get(limit) ?? new Pace();
    const patience = this.#patiences.get(model) ?? new Patience();
    this.#paces.set(limit, pace);
    this.#patiences.set(model, patience);
    return { pace, patience };
  }
}
