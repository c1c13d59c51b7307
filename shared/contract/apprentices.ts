export const apprentices = {}
