export { appendCases, newDataset } from "./append";
export { DRAFTS_BYTES, type DraftsFile, draftedCase, readDraftsFile, writeDraftsFile } from "./file";
export { DRAFTS_ENDING, isNamedAsDrafts } from "./marks";
export { referenceFiles, referencesIn } from "./references";
