import { whole } from "./measure.ts";
export interface Standing {
  work: string;
  label: string;
  isOurs: boolean;
  median: number;
}

const [LABEL_WIDTH, BAR_WIDTH, ROW] = [250, 400, 22];

/** Bars from zero. Each kind of work has its own scale. */
export function drawChart(standings: readonly Standing[]): string {
  const parts: string[] = [];
  let y = 8;
  for (const [work, group] of Map.groupBy(standings, (standing) => standing.work)) {
    const most = Math.max(...group.map(({ median }) => median));
    parts.push(`<text x="16" y="${(y += ROW + 6)}" font-weight="600">${work}</text>`);
    for (const { label, isOurs, median } of group) {
      const width = (median / most) * BAR_WIDTH;
      parts.push(
        `<text x="${LABEL_WIDTH}" y="${(y += ROW)}" text-anchor="end">${label}</text>`,
        `<rect x="${LABEL_WIDTH + 10}" y="${y - 12}" width="${width.toFixed(1)}" height="15" rx="2" fill="${isOurs ? "#3056d3" : "#aab2c0"}"/>`,
        `<text x="${(LABEL_WIDTH + 16 + width).toFixed(1)}" y="${y}">${whole(median)}</text>`,
      );
    }
  }
  const size = `width="${LABEL_WIDTH + BAR_WIDTH + 80}" height="${y + 20}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="system-ui, sans-serif" font-size="12" fill="#1b2230" role="img" aria-label="Steps a second">\n<rect ${size} fill="#fff"/>\n${parts.join("\n")}\n</svg>\n`;
}
