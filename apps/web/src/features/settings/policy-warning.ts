import { formatCount } from "@/lib/format";

type Policy = { approvalsNeeded: number; selfApproval: boolean; reviewers: number };

/** How the policy falls short with so few people who may approve, or null when it holds for every request. */
export function policyWarning({ approvalsNeeded, selfApproval, reviewers }: Policy): string | null {
  if (reviewers === 1 && (approvalsNeeded > 1 || !selfApproval)) {
    return "Only one person may approve, so theirs is the one approval that a request needs, even a request of their own.";
  }
  const forTheirOwn = selfApproval ? reviewers : reviewers - 1;
  if (forTheirOwn >= approvalsNeeded) return null;

  const people = `Only ${reviewers} people may approve, so`;
  const own = formatCount(forTheirOwn, "approval");
  if (reviewers >= approvalsNeeded) return `${people} a request from one of them needs only ${own}.`;
  const fewer = selfApproval ? "" : `, or ${own} when it comes from one of them`;
  return `${people} a request needs only ${reviewers} approvals${fewer}.`;
}
