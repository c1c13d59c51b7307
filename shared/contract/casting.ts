export const casting = {}
