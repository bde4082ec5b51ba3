"use client";

import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { useCan } from "@/lib/viewer";

import { DeleteDialog } from "./delete-dialog";
import { kindOf, type Target } from "./targets";

/** Lets an admin delete a run, a dataset or a skill, and then opens the matching list. Other roles see nothing. */
export function DeleteButton(target: Target): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useCan("workspace:delete")) return null;
  return (
    <>
      <Button icon={Trash2} aria-label={`Delete this ${kindOf(target)}`} onClick={() => setOpen(true)}>
        Delete
      </Button>
      {open && <DeleteDialog target={target} onClose={() => setOpen(false)} />}
    </>
  );
}
