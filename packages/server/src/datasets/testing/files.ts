export function csvFile(lines: readonly string[], name = "messages.csv"): File {
  return new File([lines.join("\n")], name);
}

/** `count` distinct messages, across four labels. */
export function messages(count: number): File {
  const rows = Array.from({ length: count }, (_, index) => `Message ${index},topic_${index % 4}`);
  return csvFile(["input,expected", ...rows]);
}
