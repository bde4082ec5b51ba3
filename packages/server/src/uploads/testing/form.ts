/** A value that is neither text nor a file goes in as JSON, as the pages send it. */
export function form(fields: Record<string, unknown>): FormData {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    data.set(name, value instanceof File || typeof value === "string" ? value : JSON.stringify(value));
  }
  return data;
}
