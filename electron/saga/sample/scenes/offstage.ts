import { arrival, event, type Scene } from '../script'

export const offstage: Scene[] = [
  arrival('Spring 1227', {
    name: 'Corvinus',
    age: 68,
    facts: {},
    older: {
      house: 'Flambeau',
      years: 44,
      arts: ['Perdo', 'Vim', 'Aquam'],
      homeland: 'france',
      gauntletAge: 24,
      seed: 'corvinus',
    },
    notes:
      'Came south with the crusade, and claims the vis of the tarn by right of conquest. He has never seen it.',
  }),
  arrival('Summer 1230', { name: 'Arnaudet', age: 0, facts: { kind: 'child' }, parents: ['Estela'] }),
  event('Spring 1231', {
    kind: 'retirement',
    who: '@Peire',
    leaves: true,
    reason: 'to his daughter’s farm at Unac',
  }),
]
