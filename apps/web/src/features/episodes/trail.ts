/** The breadcrumbs above an episode of a run. */
export const trailTo = (runNumber: number): { label: string; href: string }[] => [
  { label: "Runs", href: "/runs" },
  { label: `Run ${runNumber}`, href: `/runs/${runNumber}` },
  { label: "Cases", href: `/runs/${runNumber}?tab=cases` },
];
