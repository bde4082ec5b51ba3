"use client";

import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

import { useAddress } from "@/lib/navigation";

/** A link within the current workspace. With `download`, it fetches a file instead of opening a page. */
export function Link({ href, ...props }: Omit<ComponentProps<"a">, "href"> & { href: string }): ReactNode {
  const address = useAddress()(href);
  if (props.download) return <a {...props} href={address} />;
  // A page gets its data from the API, so fetching it ahead gains nothing, and costs two requests for each link in view.
  return <NextLink {...props} href={address} prefetch={false} />;
}
