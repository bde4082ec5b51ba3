"use client";

import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef } from "react";

type InViewProps = {
  /** What a button gave. The content is brought into view each time that this changes. */
  result: unknown;
  className?: string | undefined;
  children: ReactNode;
};

/** For the result of a button, which may appear below the fold or behind a sticky row of buttons. */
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
