export function initial(name: string): string {
  return ([...name][0] ?? "").toUpperCase();
}
