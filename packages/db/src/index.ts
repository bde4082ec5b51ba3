export { createDb, type Db, queryDirect, type Tx } from "./client";
export type * from "./generated/client";
export { Prisma } from "./generated/client";
export { newResetLink, type ResetGrant, resetRowId } from "./reset-link";
export { hashToken, newToken } from "./tokens";
