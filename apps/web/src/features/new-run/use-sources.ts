import { useSearchParams } from "next/navigation";

import type { Dataset, DatasetVersion } from "@/features/datasets/types";
import type { Run } from "@/features/runs/types";
import type { Library } from "@/features/runs/use-library";
import type { Skill, SkillVersion } from "@/features/skills/types";

/** Each is undefined when there is none, or when the URL names one that does not exist. */
export type Sources = {
  skill?: Skill;
  skillVersion?: SkillVersion;
  dataset?: Dataset;
  datasetVersion?: DatasetVersion;
};

type Versioned = { id: string; versions: { id: string }[] };

function pick<Item extends Versioned>(
  items: Item[],
  asked: { id: string | null; versionId: string | null },
  earlier: Run["skill"] | undefined,
  usual: (item: Item) => { id: string },
): [Item | undefined, Item["versions"][number] | undefined] {
  const owner = items.find(({ versions }) => versions.some(({ id }) => id === asked.versionId));
  const itemId = asked.id ?? owner?.id ?? earlier?.id ?? items[0]?.id;
  const item = items.find(({ id }) => id === itemId);
  if (!item) return [undefined, undefined];
  const versionId = asked.versionId ?? (item.id === earlier?.id ? earlier.versionId : usual(item).id);
  return [item, item.versions.find(({ id }) => id === versionId)];
}

/** The skill and dataset that the URL names, or else those of the earlier run, or else the first of each. */
export function useSources({ skills, datasets }: Library, earlier: Run | undefined): Sources {
  const params = useSearchParams();
  const [skill, skillVersion] = pick(
    skills,
    { id: params.get("skill"), versionId: params.get("version") },
    earlier?.skill,
    ({ live, latest }) => live ?? latest,
  );
  const [dataset, datasetVersion] = pick(
    datasets,
    { id: params.get("dataset"), versionId: params.get("datasetVersion") },
    earlier?.dataset,
    ({ latest }) => latest,
  );
  return { skill, skillVersion, dataset, datasetVersion };
}
