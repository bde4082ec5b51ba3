import { useMutation } from "@tanstack/react-query";
import { Ruler } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { MeasureDialog } from "@/features/measure/measure-dialog";
import { useWorkspaceRouter } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import type { Pair } from "./types";
import { nameRun } from "./wording";

export function MeasureBoth({ run, baseline, primary }: Pair & { primary: boolean }): ReactNode {
  const router = useWorkspaceRouter();
  const [open, setOpen] = useState(false);
  const measure = useMutation(
    useTRPC().compare.measure.mutationOptions({
      onSuccess: ({ runNumber }) => router.push(`/runs/${runNumber}`),
    }),
  );
  if (!useCan("runs:write")) {
    return <p className="text-sm text-text-3">An editor can measure both texts on a dataset.</p>;
  }
  return (
    <>
      <Button
        size="sm"
        variant={primary ? "primary" : "secondary"}
        icon={Ruler}
        busy={measure.isSuccess}
        onClick={() => setOpen(true)}
      >
        Measure both
      </Button>
      {open && (
        <MeasureDialog
          title={`Measure ${nameRun(run)} against ${nameRun(baseline)}`}
          description="A new run tries the best text of each run on the cases that neither run used for training or validation. If there are too few, it uses all the cases, and gives no verdict. A text that is not yet a version of the skill is saved as one, but does not go live."
          skillVersionId={run.skill.versionId}
          baselineVersionId={baseline.skill.versionId}
          madeByRunNumbers={[run.number, baseline.number]}
          fromRunNumber={run.number}
          onStart={(choice) =>
            measure.mutateAsync({ ...choice, runNumber: run.number, baselineRunNumber: baseline.number })
          }
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
