export const covenant = {}
