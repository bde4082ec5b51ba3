import type { ReactNode } from "react";

import { Checkbox } from "@/components/checkbox";

type FlagProps = { label: string; on: boolean | undefined; set(on: boolean): void };

export function Flag({ label, on, set }: FlagProps): ReactNode {
  return <Checkbox label={label} checked={on ?? false} onChange={({ target }) => set(target.checked)} />;
}
