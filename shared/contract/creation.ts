export const creation = {}
