import { ARTS } from '#shared/arts'

export const LOCAL_LANGUAGE = 'Welsh'

const FIFTH_ONLY = ['Latin', 'German', 'Profession: Scribe', 'Code of Hermes', 'Magic Lore', 'Music']
const NOT_IN_THIRD = [...FIFTH_ONLY, 'Artes Liberales', 'Philosophiae', 'Awareness', 'Bargain', 'Etiquette']

/**
 * What each pack and its edition fix: a new magus's Confidence, the Abilities that no sheet may have,
 * and the xp that an apprentice has after five years.
 */
export const PACKS = [
  {
    id: 'nova-semitae',
    title: 'Nova Semitae',
    edition: 5,
    confidence: 1,
    absent: [],
    learned: { [LOCAL_LANGUAGE]: 20 },
  },
  { id: 'twilight-moves', title: 'Twilight Moves', edition: 5, confidence: 1, absent: [], learned: {} },
  { id: 'spear-peak', title: 'Spear Peak', edition: 4, confidence: 3, absent: FIFTH_ONLY, learned: {} },
  {
    id: 'malinbois',
    title: 'Malinbois',
    edition: 3,
    confidence: 3,
    absent: [...NOT_IN_THIRD, 'Charisma', 'Pretend', 'Scan'],
    learned: {},
  },
  {
    id: 'amurgsval',
    title: 'Amurgsval',
    edition: 3,
    confidence: 3,
    absent: NOT_IN_THIRD,
    learned: { 'Magic Theory': 5, 'Speak Latin': 15, 'Scribe Latin': 6 },
  },
] as const

/** The xp that buy the first point of an Ability. */
export const abilityScale = (edition) => (edition === 5 ? 5 : 1)

export const latinIn = (edition) => (edition === 5 ? 'Latin' : 'Speak Latin')

/** The builder's choices for a magus who can take an apprentice. */
export const masterBuild = (edition, { yearsAfter = 15, xpInEachArt = 28 } = {}) => ({
  template: 'magus',
  name: 'Ilse',
  house: 'Bonisagus',
  language: 'German',
  yearsAfter,
  characteristics: { int: 3, com: 1 },
  spent: {
    apprenticeship: Object.entries({
      Latin: 15,
      'Magic Theory': 15,
      'Parma Magica': 3,
      [edition === 5 ? 'Artes Liberales' : 'Scribe Latin']: 6,
    }).map(([name, xp]) => ({ name, xp: xp * abilityScale(edition) })),
    after: ARTS.map((name) => ({ name, xp: xpInEachArt })),
  },
})
