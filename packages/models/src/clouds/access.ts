import { InputError } from "@whetstone/core";
import { z } from "zod";

import { type CloudName, PROVIDERS } from "../providers";
import { SIGN_INS, type SignIn } from "./sign-ins";

const field = z.string().trim().max(200).optional();

/** How to sign in to a cloud, and where. None of it is secret: the secret that goes with it is the model's `apiKey`. */
export const cloudAccessSchema = z.object({
  /** `machine` takes the credentials, and all that is not given, from where the cloud's own tools keep them. */
  signIn: z.enum(["key", "client-secret", "access-key", "service-account", "machine"]),
  /** Bedrock's region, or Vertex's location. */
  region: field,
  project: field,
  accessKeyId: field,
  tenantId: field,
  clientId: field,
});

export type CloudAccess = z.output<typeof cloudAccessSchema>;
export type CloudField = Exclude<keyof CloudAccess, "signIn">;

/** These become part of a host name or a path, so nothing that could change its meaning is let through. */
const FORMS: Record<CloudField, RegExp> = {
  region: /^[a-z]+(-[a-z]+)*(-?\d+)?$/,
  project: /^([a-z][a-z\d.-]*:)?[a-z\d][a-z\d-]*$/,
  accessKeyId: /^[A-Z\d]{16,32}$/,
  tenantId: /^[a-z\d][a-z\d.-]*$/i,
  clientId: /^[a-z\d][a-z\d-]*$/i,
};

export const isWellFormed = (name: CloudField, value: string): boolean => FORMS[name].test(value);

/** Keeps the fields that this way to sign in uses, or throws an `InputError`. No message repeats a value. */
export function checkCloudAccess(cloud: CloudName, given?: CloudAccess | null): CloudAccess {
  const { name: signIn, fields } = signInOf(cloud, given);
  const access: CloudAccess = { signIn };
  for (const { name, label, example, ifEmpty } of fields) {
    const value = given?.[name];
    if (!value && ifEmpty) continue;
    if (!value || !isWellFormed(name, value)) {
      throw new InputError(`"${label}" is ${value ? "not valid" : "empty"}. It looks like ${example}.`);
    }
    access[name] = value;
  }
  return access;
}

export function signInOf(cloud: CloudName, access?: CloudAccess | null): SignIn {
  const ways = SIGN_INS[cloud];
  const way = access ? ways.find(({ name }) => name === access.signIn) : ways[0];
  if (way) return way;
  const names = ways.map(({ name }) => name).join(", ");
  throw new InputError(`${PROVIDERS[cloud].label} has no such way to sign in. Choose one of ${names}.`);
}
