import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** A page gets its data from the API, so fetching it ahead gains nothing, and costs two requests for each link in view. */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "prefetch">): ReactNode {
  return <NextLink {...props} prefetch={false} />;
}
