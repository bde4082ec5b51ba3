import Image from "next/image";
import type { ReactNode } from "react";

/** The frame of a page that is shown without the sidebar. */
export function BarePage({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="min-h-dvh bg-bg-subtle px-4 pt-[clamp(2rem,12vh,8rem)] pb-12">
      <div className="mx-auto max-w-96">
        <p className="mb-6 flex items-center justify-center gap-2 font-semibold text-md">
          <Image src="/icon.svg" alt="" width={24} height={24} loading="eager" />
          Whetstone
        </p>
        {children}
      </div>
    </main>
  );
}
