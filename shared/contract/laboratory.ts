export const laboratory = {}
