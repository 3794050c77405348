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
  const [unit, size] = UNITS.find(([, size]) => Math.abs(ms) >= size) ?? ['ms', 1];
  return `${count(Math.abs(ms) / size, size === 1 ? 0 : digits)} ${unit}`;
}

export function signedDuration(ms: number, digits = 1): string {
  const whole = Math.round(ms);
  return `${whole < 0 ? '−' : whole > 0 ? '+' : ''}${duration(whole, digits)}`;
}
