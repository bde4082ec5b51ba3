export type Series = { name: string; points: { calls: number; trueGain: number }[] };

const BOX = { width: 720, height: 360, left: 56, right: 640, top: 44, bottom: 308 };
const MOST = { calls: 6000, points: 40 };
const COLOURS = ["#2156d9", "#5c5f6b", "#b45309"];

const x = (calls: number): number => Math.round(BOX.left + ((BOX.right - BOX.left) * calls) / MOST.calls);
const y = (points: number): number =>
  Math.round(BOX.bottom - ((BOX.bottom - BOX.top) * points) / MOST.points);
const steps = (most: number, step: number): number[] =>
  Array.from({ length: most / step + 1 }, (_, n) => n * step);

/** True gain against calls, as an SVG file. */
export function plot(title: string, all: readonly Series[]): string {
  const lines = all.flatMap(({ name, points }, index) => {
    const at = points.map(({ calls, trueGain }) => [x(calls), y(trueGain * 100)] as const);
    const [endX = 0, endY = 0] = at.at(-1) ?? [];
    return [
      `<g fill="${COLOURS[index]}">`,
      `<path d="M${x(0)} ${y(0)}L${at.join(" ")}" fill="none" stroke="${COLOURS[index]}" stroke-width="2"/>`,
      ...at.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3"/>`),
      `<text x="${endX + 8}" y="${endY + 4}" font-weight="600">${name}</text></g>`,
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${BOX.width} ${BOX.height}" font-family="sans-serif" font-size="13" fill="#444">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="${BOX.left}" y="24" font-weight="600">${title}</text>`,
    ...steps(MOST.points, 10).map(
      (points) =>
        `<path d="M${BOX.left} ${y(points)}H${BOX.right}" stroke="#e4e4e8"/><text x="${BOX.left - 8}" y="${y(points) + 4}" text-anchor="end">${points}</text>`,
    ),
    ...steps(MOST.calls, 1000).map(
      (calls) =>
        `<text x="${x(calls)}" y="${BOX.bottom + 20}" text-anchor="middle">${calls.toLocaleString("en-US")}</text>`,
    ),
    `<text x="${x(MOST.calls / 2)}" y="${BOX.height - 10}" text-anchor="middle">Calls</text>`,
    ...lines,
    "</svg>\n",
  ].join("\n");
}
