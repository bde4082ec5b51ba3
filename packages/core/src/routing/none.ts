/** The routing matrix's row of the queries that expect no skill, and its column of the tries that loaded none. */
export const NONE = "none";
