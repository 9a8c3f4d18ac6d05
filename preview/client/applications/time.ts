const UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["m", 60],
] as const;

/** How long ago a moment was, in its largest unit. */
export function timeSince(moment: number | string | Date): string {
  const seconds = (Date.now() - new Date(moment).getTime()) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? `${Math.floor(seconds / unit[1])}${unit[0]} ago` : "now";
}
