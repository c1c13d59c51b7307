export const onlyInFourth = (why: string): Record<3 | 5, string> => ({ 3: why, 5: why })
