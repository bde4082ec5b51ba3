import { formatCount } from "@/lib/format";

type Policy = { approvalsNeeded: number; selfApproval: boolean; reviewers: number };

/** Explains how the policy is weakened when there are too few reviewers. Returns null when there are enough. */
export function policyWarning({ approvalsNeeded, selfApproval, reviewers }: Policy): string | null {
  if (reviewers === 1 && (approvalsNeeded > 1 || !selfApproval)) {
    return "Only one person may approve, so their approval is enough for any request, even their own.";
  }
  const forTheirOwn = selfApproval ? reviewers : reviewers - 1;
  if (forTheirOwn >= approvalsNeeded) return null;

  const people = `Only ${reviewers} people may approve, so`;
  const own = formatCount(forTheirOwn, "approval");
  if (reviewers >= approvalsNeeded) return `${people} a request from one of them needs only ${own}.`;
  const fewer = selfApproval ? "" : `, or ${own} when it comes from one of them`;
  return `${people} a request needs only ${reviewers} approvals${fewer}.`;
}
