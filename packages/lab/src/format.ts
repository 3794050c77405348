const UNITS = [
  ['years', 365.25 * 86_400_000],
  ['days', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

export function count(value: number, maximumFractionDigits = 0): string {
  return value.toLocaleString('en', { maximumFractionDigits });
}

export function duration(ms: number, digits = 1): string {
  // 90 s reads better than 1.5 min.
  const fits = ([unit, size]: (typeof UNITS)[number]) => Math.abs(ms) >= (unit === 's' ? size : 2 * size);
  const [unit, size] = UNITS.find(fits) ?? ['ms', 1];
  return `${count(Math.abs(ms) / size, size === 1 ? 0 : digits)} ${unit}`;
}

export function signedDuration(ms: number, digits = 1): string {
  const whole = Math.round(ms);
  return `${whole < 0 ? '−' : whole > 0 ? '+' : ''}${duration(whole, digits)}`;
}
