"use client";

import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef } from "react";

type InViewProps = {
  /** The result of an action. The content scrolls into view each time this changes. */
  result: unknown;
  className?: string | undefined;
  children: ReactNode;
};

/** Scrolls an action's result into view, since it may appear below the fold or behind a sticky row of buttons. */
export function InView({ result, className, children }: InViewProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (result) box.current?.scrollIntoView({ block: "nearest" });
  }, [result]);
  return (
    <div ref={box} className={clsx("scroll-my-20", className)}>
      {children}
    </div>
  );
}
