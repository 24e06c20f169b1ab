export const formatNumber = new Intl.NumberFormat(undefined, { maximumFractionDigits: 6 }).format;

const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} instant */
export function formatTime(instant) {
  return dateTime.format(new Date(instant));
}

/** @param {string} value An enum value: ALL_TIME becomes "All time". */
export function formatEnum(value) {
  return value.charAt(0) + value.slice(1).toLowerCase().replaceAll("_", " ");
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function formatCount(count, one, many) {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
