export const enchanting = {}
