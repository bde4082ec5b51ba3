import { ChevronsDownUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";

import type { Folds } from "../use-folds";

/** `usually` is whether every row is open to begin with. */
export function OpenAll({ folds, usually }: { folds: Folds; usually: boolean }): ReactNode {
  const open = folds.all ?? usually;
  return (
    <Button size="sm" icon={open ? ChevronsDownUp : ChevronsUpDown} onClick={() => folds.setAll(!open)}>
      {open ? "Close all" : "Open all"}
    </Button>
  );
}
