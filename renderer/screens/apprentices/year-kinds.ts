/** The entries of a year's end that are about growing up and apprenticeship. */
export const YEAR_KINDS = ['matures', 'untaught', 'houseVirtue', 'gauntlet']
