export const rankText = (/** @type {string} */ rank) => (rank === "T" ? "10" : rank);
