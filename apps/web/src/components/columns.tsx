import type { ReactNode } from "react";

/** Stacks cards in a main column and a narrow one, which drops below on a small screen. */
export function Columns({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 wide:grid-cols-[minmax(0,1fr)_20rem] items-start gap-4">
      <div className="flex flex-col gap-4">{children}</div>
      <div className="flex flex-col gap-4">{side}</div>
    </div>
  );
}
