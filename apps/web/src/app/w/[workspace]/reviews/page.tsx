import type { Metadata } from "next";
import type { ReactNode } from "react";

import { ReviewsPage } from "@/features/reviews/reviews-page";

export const metadata: Metadata = { title: "Reviews" };

export default function Page(): ReactNode {
  return <ReviewsPage />;
}
