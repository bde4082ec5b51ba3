/** A cookie lets the server render the chosen theme, so the other one never flashes. */
export const THEME_COOKIE = "whetstone-theme";

export type Theme = "system" | "light" | "dark";

export function toTheme(value: string | undefined): Theme {
  return value === "light" || value === "dark" ? value : "system";
}
