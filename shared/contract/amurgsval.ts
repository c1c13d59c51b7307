export const amurgsval = {}
