import type { CloudName } from "../providers";
import type { CloudAccess, CloudField } from "./access";

export type SignIn = {
  name: CloudAccess["signIn"];
  label: string;
  /** What the secret is called. Null when none is typed. */
  secret: string | null;
  /** `ifEmpty` makes a field optional, and says what stands in its place. */
  fields: { name: CloudField; label: string; example: string; ifEmpty?: string }[];
};

const GUID = "00000000-0000-0000-0000-000000000000";
const REGION = { name: "region", label: "Region", example: "us-east-1" } as const;
const MACHINE: SignIn = { name: "machine", label: "This server's credentials", secret: null, fields: [] };

/** Each cloud's ways to sign in, with the usual one first. */
export const SIGN_INS: Record<CloudName, SignIn[]> = {
  azure: [
    { name: "key", label: "An API key", secret: "API key", fields: [] },
    {
      name: "client-secret",
      label: "An Entra ID application",
      secret: "Client secret",
      fields: [
        { name: "tenantId", label: "Tenant ID", example: GUID },
        { name: "clientId", label: "Client ID", example: GUID },
      ],
    },
    MACHINE,
  ],
  bedrock: [
    { name: "key", label: "A Bedrock API key", secret: "API key", fields: [REGION] },
    {
      name: "access-key",
      label: "An IAM access key",
      secret: "Secret access key",
      fields: [REGION, { name: "accessKeyId", label: "Access key ID", example: "AKIA…" }],
    },
    MACHINE,
  ],
  vertex: [
    {
      name: "service-account",
      label: "A service account",
      secret: "Service account key",
      fields: [
        { name: "project", label: "Project", example: "my-project", ifEmpty: "If empty, the key's own." },
        { name: "region", label: "Location", example: "us-east5", ifEmpty: "If empty, global." },
      ],
    },
    MACHINE,
  ],
};
