import type { PROVIDERS } from "@whetstone/server";

import type { Outputs } from "@/lib/trpc";

export type Connection = Outputs["connections"]["list"][number];
export type ModelTest = Outputs["connections"]["test"][number];
export type Providers = typeof PROVIDERS;
export type SignIn = NonNullable<Providers["azure"]["signIns"]>[number];
