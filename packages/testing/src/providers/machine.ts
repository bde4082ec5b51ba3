import { join } from "node:path";

/**
 * The variables of a machine with no cloud credentials, whose home is the empty `folder`. The vendors' libraries look for
 * a cloud's metadata service when they find nothing else, and these settings keep them from it.
 */
export function bareMachine(folder: string, loopbackOrigin: string): Record<string, string> {
  return {
    HOME: folder,
    PATH: folder,
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_CONFIG_FILE: join(folder, "config"),
    AWS_SHARED_CREDENTIALS_FILE: join(folder, "credentials"),
    AWS_ENDPOINT_URL: loopbackOrigin,
    AZURE_TOKEN_CREDENTIALS: "EnvironmentCredential",
    CLOUDSDK_CONFIG: folder,
    METADATA_SERVER_DETECTION: "none",
    GCE_METADATA_HOST: new URL(loopbackOrigin).host,
  };
}
