export const spearPeak = {}
