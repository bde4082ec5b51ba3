import { report } from "../../speed/report";
import { type Bench, reportGain } from "../bench";
import type { GepaSettings } from "../gepa";
import type { Experiment } from "../runs";
import { FERTILE_NAMES } from "../worlds";

/** GEPA's own minibatch is 3. It is judged by the best of these. */
const GEPA_SETTINGS: GepaSettings[] = [0.5, 0.2].flatMap((validationShare) =>
  [3, 20, 40].map((minibatch) => ({ validationShare, minibatch })),
);

/** `auto` against `classic` and GEPA, on the same cases and budget. */
export async function againstRivals({ seeds, repeat, chosen, hasGepa }: Bench): Promise<void> {
  if (!hasGepa) console.log("GEPA is not run. Pass --python, with one that has the package gepa.");
  for (const worldName of chosen(FERTILE_NAMES)) {
    for (const budget of [500, 2000]) {
      console.log(`The ${worldName} world, 200 cases, ${budget} calls, ${seeds} seeds`);
      const gain = async (name: string, optimizer: Experiment["optimizer"]): Promise<number> =>
        reportGain(name, await repeat(seeds, { worldName, cases: 200, budget, optimizer })).trueGain;
      const auto = await gain("auto", "auto");
      const others = [await gain("classic", "classic")];
      for (const settings of hasGepa ? GEPA_SETTINGS : []) {
        const name = `GEPA, validation share ${settings.validationShare}, minibatch ${settings.minibatch}`;
        others.push(await gain(name, settings));
      }
      const ratio = auto / Math.max(...others);
      report("  auto against the best of the others", `${ratio.toFixed(2)} times the gain`, ratio > 1);
    }
  }
}
