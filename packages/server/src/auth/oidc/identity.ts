import { storable } from "@whetstone/core";
import type { OidcSettings } from "@whetstone/core/oidc-settings";

import { emailSchema, NAME_CHARS } from "../fields";
import type { Claims, Statement } from "./provider";
import { Refusal } from "./refusals";

const GOOGLE = "https://accounts.google.com";

/** A person whose address is verified and allowed. `subject` is the provider's id for them, which never changes. */
export type Identity = { subject: string; email: string; name: string };

/** `email` must have been through `emailSchema`, so that it is in lower case and has one @. */
export function isAtAllowedDomain({ domains }: OidcSettings, email: string): boolean {
  return domains.some((domain) => email.endsWith(`@${domain}`));
}

/** Undefined when the claims do not say. Microsoft Entra ID has `xms_edov` in place of `email_verified`. */
function isVerified({ email_verified, xms_edov }: Claims): boolean | undefined {
  const said = [email_verified, xms_edov].filter((value) => value !== undefined);
  return said.length === 0 ? undefined : said.every((value) => value === true || value === "true");
}

/** An address and the word that it is verified are always taken from the same claims. */
async function claimsWithAddress({ claims, askForMore }: Statement): Promise<Claims> {
  if (claims.email !== undefined && isVerified(claims) !== undefined) return claims;
  const more = await askForMore();
  return more?.email === undefined ? claims : more;
}

export async function readIdentity(oidc: OidcSettings, statement: Statement): Promise<Identity> {
  const claims = await claimsWithAddress(statement);
  // The schema takes only ASCII, before it lowers the case. Lowering first would turn the Kelvin sign into a "k".
  const email = emailSchema.safeParse(claims.email).data;
  if (!email) {
    const given = JSON.stringify(claims.email) ?? "missing";
    throw new Refusal("no-address", `The email claim must be a plain ASCII address, and is ${given}.`);
  }
  if (!isAtAllowedDomain(oidc, email)) {
    throw new Refusal("domain", `${email} is at none of WHETSTONE_OIDC_DOMAINS.`);
  }
  if (isVerified(statement.claims) === false || !(isVerified(claims) ?? oidc.trustEmail)) {
    throw new Refusal("unverified", `Neither email_verified nor xms_edov is true for ${email}.`);
  }
  // Anyone who could once read an address's mail can keep a personal Google account under it. That has no `hd`.
  if (oidc.issuer === GOOGLE && !statement.claims.hd) {
    throw new Refusal("domain", `${email} is a personal Google account, not one of a Google Workspace.`);
  }
  const name = typeof claims.name === "string" ? storable(claims.name.trim().slice(0, NAME_CHARS)) : "";
  return { subject: claims.sub, email, name: name || email.slice(0, NAME_CHARS) };
}
