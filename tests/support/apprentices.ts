import { findSpell } from '#rules/catalogue/index'
import { ARTS } from '#shared/arts'
import { newSaga } from './saga'

const everyArt = (score) => Object.fromEntries(ARTS.map((art) => [art, score]))
export const virtue = (name, size = 'minor') => ({ name, kind: 'virtue', size })
export const flaw = (name, size = 'minor') => ({ name, kind: 'flaw', size })

export const SPELLS = [
  'Pilum of Fire',
  'Lamp without Flame',
  'Palm of Flame',
  'The Call to Slumber',
  'Bind Wound',
  'Unseen Arm',
  'The Crystal Dart',
  'Wizard’s Sidestep',
  'Veil of Invisibility',
  'Eyes of the Cat',
  'The Wound that Weeps',
  'Charge of the Angry Winds',
].map((name) => findSpell(name))

/** A saga with a master of Communication +1, Teaching 3 and every Art at 10, and a Gifted child of seven. */
export const household = async ({ master = {}, child = {}, saga: options = {} } = {}) => {
  const saga = await newSaga(options)
  const parens = await saga.add('Aurelia', {
    characteristics: { int: 3, com: 1 },
    spells: SPELLS,
    ...master,
    facts: { kind: 'magus', house: 'Tytalus', ...master.facts },
    scores: {
      ...everyArt(10),
      Latin: 5,
      'Artes Liberales': 2,
      'Magic Theory': 5,
      Teaching: 3,
      ...master.scores,
    },
  })
  const pupil = await saga.add('Edith', {
    facts: { kind: 'child' },
    age: 7,
    characteristics: { int: 2 },
    ...child,
    traits: [virtue('The Gift', 'free'), ...(child.traits ?? [])],
    scores: { English: 5, ...child.scores },
  })
  const draft = { master: parens, pupil, step: 'curriculum' }
  return {
    ...saga,
    master: parens,
    pupil,
    preview: (more = {}) => saga.call('apprentices.preview', { draft: { ...draft, ...more } }),
    begin: (more = {}) => saga.call('apprentices.begin', { draft: { ...draft, ...more } }),
    progress: (at) => saga.call('apprentices.progress', { who: pupil, at }),
    figures: async (at) => (await saga.call('people.draft', { id: pupil, at })).sheet,
    open: (more = {}) =>
      saga.fill('Spring 1220', { kind: 'openArts', who: parens, pupils: [pupil], ...more }),
  }
}

export const modestLibrary = async ({ shelve }) => {
  for (const [subject, level, quality] of [
    ['Creo', 8, 11],
    ['Ignem', 10, 9],
    ['Vim', 6, 15],
    ['Magic Theory', 3, 9],
  ])
    await shelve({ title: `On ${subject}`, subject, level, quality })
}
