/** Round numbers from 0 that reach `highest` in at most five steps. */
export function ticksFor(highest: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(highest / 5)));
  const step = unit * ([1, 2, 5].find((factor) => highest <= 5 * factor * unit) ?? 10);
  return Array.from({ length: Math.max(2, Math.ceil(highest / step)) + 1 }, (_, index) => index * step);
}
