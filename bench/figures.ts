export function percentile(samples: number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

export const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 1)} ms`;

export function report(figure: string, value: string) {
  console.log(`    ${figure.padEnd(52)} ${value}`);
}
