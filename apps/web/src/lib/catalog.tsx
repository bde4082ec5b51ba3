"use client";

import type { Catalog as CoreCatalog } from "@whetstone/core";
import type { BUILT_IN_CHOICES } from "@whetstone/server";
import { createContext, type ReactNode, use } from "react";

/** The methods, options and built-in targets that this server has. Forms and labels are made from it. */
export type Catalog = CoreCatalog & { builtIns: typeof BUILT_IN_CHOICES };

const CatalogContext = createContext<Catalog | null>(null);

export function CatalogProvider({ value, children }: { value: Catalog; children: ReactNode }): ReactNode {
  return <CatalogContext value={value}>{children}</CatalogContext>;
}

export function useCatalog(): Catalog {
  const catalog = use(CatalogContext);
  if (!catalog) throw new Error("Only a page inside a workspace has a catalog.");
  return catalog;
}
