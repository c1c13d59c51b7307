import { folded } from '#shared/words'

export const tagsIn = (about = ''): string[] => about.split(/[,;]/).map(folded).filter(Boolean)
