type Place = { runNumber: number; callKey: string };

/** The address of an episode, alone or with another on its right. */
export function episodeAddress({ runNumber, callKey }: Place, beside?: Place): string {
  const query = new URLSearchParams({ key: callKey });
  if (beside) query.set("beside", beside.callKey);
  if (beside && beside.runNumber !== runNumber) query.set("besideRun", String(beside.runNumber));
  return `/runs/${runNumber}/episode?${query}`;
}
