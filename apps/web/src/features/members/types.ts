import type { Outputs } from "@/lib/trpc";

export type Member = Outputs["members"]["list"][number];

export type MemberDialogProps = { member: Member; onClose(): void };
