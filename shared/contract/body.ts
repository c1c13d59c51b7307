export const body = {}
