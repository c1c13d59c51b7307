export const malinbois = {}
