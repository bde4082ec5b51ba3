import { addComment, resolveThread } from "./comments";
import { approve, refuse } from "./decide";
import { getReview } from "./detail";
import { mergeNewVersion, moveToLive, settleClash } from "./merging";
import { requestReview } from "./request";
import { tickEdit, touchUp } from "./revise";
import { readReviewFile } from "./view/file";

/** Every job that compares a review's files. For large files, these run in a thread. */
export const REVIEW_JOBS = {
  ...{ getReview, readReviewFile, requestReview, addComment, resolveThread, tickEdit, touchUp },
  ...{ mergeNewVersion, moveToLive, settleClash, approveReview: approve, refuseReview: refuse },
};
