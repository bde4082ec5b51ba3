/**
 * The price list does not say when it was made, so this is the day on which its version was published. A test fails when
 * another version is installed.
 */
export const PRICE_LIST = { version: "0.1.13", date: "2026-10-15" };
