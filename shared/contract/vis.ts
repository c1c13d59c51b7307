export const vis = {}
