import { InputError, type ListedSkill } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { addressFor, PROVIDERS, parseModelName } from "@whetstone/models";

import type { Actor } from "../access/roles";
import { programOf } from "../connections/programs";
import { type ConnectionSummary, listConnections } from "../connections/service";
import { builtInNamed, choiceOf } from "../runs/built-ins";
import type { ModelChoice } from "../runs/stored";

type Offer = ModelChoice & Pick<ConnectionSummary, "provider" | "baseUrl"> & { name: string };

const NAMES_LISTED = 20;

/** The model's name on the command line, as `PROVIDER/ID`. */
const fullNameOf = ({ provider, modelId }: Offer): string =>
  programOf(provider, modelId) === "codex" ? modelId : `${provider}/${modelId}`;

function isAtItsAddress(offer: Offer, addresses: ReadonlyMap<string, string>): boolean {
  const wanted = addressFor(addresses, fullNameOf(offer));
  return wanted === null || wanted === (offer.baseUrl ?? PROVIDERS[offer.provider].defaultBaseUrl);
}

function listed(offers: readonly Offer[]): string {
  const names = offers.slice(0, NAMES_LISTED).map(({ name }) => `"${name}"`);
  return names.join(", ") + (offers.length > NAMES_LISTED ? " and more" : "");
}

function byProvider(offers: readonly Offer[], name: string): Offer[] {
  const ofCodex = offers.filter(
    ({ provider, modelId }) => modelId === name && programOf(provider, modelId) === "codex",
  );
  if (ofCodex.length > 0) return ofCodex;
  try {
    const { provider, modelId } = parseModelName(name);
    return offers.filter((offer) => offer.provider === provider && offer.modelId === modelId);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/**
 * Finds models by the names of the command line: `CONNECTION/ID`, or else `PROVIDER/ID`. A model that has
 * one of the `addresses` counts only on a connection at that address.
 */
export async function modelChooser(
  db: Db,
  actor: Actor,
  addresses: ReadonlyMap<string, string>,
): Promise<(name: string) => ModelChoice & { fullName?: string }> {
  const offers = (await listConnections(db, actor))
    .flatMap(({ id, name, models, ...rest }) =>
      models.map((modelId): Offer => ({ ...rest, connectionId: id, modelId, name: `${name}/${modelId}` })),
    )
    .filter((offer) => isAtItsAddress(offer, addresses));
  return (name) => {
    const builtIn = builtInNamed(name);
    if (builtIn) return choiceOf(builtIn);
    const named = offers.filter((offer) => offer.name === name);
    const found = named.length > 0 ? named : byProvider(offers, name);
    const [only] = found;
    if (only && found.length === 1)
      return { connectionId: only.connectionId, modelId: only.modelId, fullName: fullNameOf(only) };
    if (only) throw new InputError(`Several connections have ${name}. Name one of ${listed(found)}.`);
    if (name.startsWith("command/"))
      throw new InputError("A server never runs a command/ program. Run it without --server.");
    const where = addresses.size === 0 ? "of this workspace" : "at that --base-url";
    const others = offers.length > 0 ? `, or name one of ${listed(offers)}` : "";
    throw new InputError(`No connection ${where} has ${name}. Ask an admin to add it in Settings${others}.`);
  };
}

/** A run's rivals are the workspace's live skills, so each that is asked for must be one, word for word. */
export async function chooseRivals(
  db: Db,
  workspaceId: string,
  rivals: readonly ListedSkill[],
): Promise<string[]> {
  const skills = await db.skill.findMany({
    where: { workspaceId, name: { in: rivals.map(({ name }) => name) } },
    select: { id: true, name: true, liveVersion: { select: { description: true } } },
  });
  return rivals.map(({ name, description }) => {
    const skill = skills.find((each) => each.name === name);
    if (skill?.liveVersion?.description === description) return skill.id;
    const fault = skill
      ? "has a different description in its live version. Pull it"
      : "is not in this workspace. Push it";
    throw new InputError(`The rival "${name}" ${fault}, or leave it out of --rivals.`);
  });
}
