export const offstage = {}
