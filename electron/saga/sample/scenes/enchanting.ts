import { deed, event, type Scene } from '../script'

const ROD = 'Rod of the Tarn'
const EAR = 'The Bronze Ear'

/** Vis arrives in the season that spends it, so that nobody studies it first. */
// prettier-ignore
export const enchanting: Scene[] = [
  event('Spring 1220', { kind: 'item', device: { name: 'The gatehouse lamp', notes: 'A founding gift from Doissetep.', powers: [
    { spell: { name: 'Lamp without Flame', technique: 'Creo', form: 'Ignem', level: 15, range: 'Touch', duration: 'Sun', target: 'Individual' }, uses: 'constant' },
  ] } }),

  event('Spring 1223', { kind: 'vis', store: '@Isaut', art: 'Vim', pawns: 8, reason: 'a gift from her grandmother' }),
  deed('Spring 1223', { kind: 'openItem', who: '@Isaut', name: ROD, parts: [{ material: 'wood', size: 'large' }], shapes: ['Wand/Staff', 'Willow Wood'], store: '@Isaut' }),
  deed('Spring 1224', { kind: 'attune', who: '@Isaut', item: ROD }),
  event('Spring 1225', { kind: 'vis', store: '@Isaut', art: 'Rego', pawns: 2, reason: 'traded with a Redcap' }),
  deed('Spring 1225', {
    kind: 'instil', who: '@Isaut', item: ROD, store: '@Isaut', vis: [{ art: 'Rego', pawns: 2 }],
    power: { spell: { name: 'Push of the Gentle Wave', technique: 'Rego', form: 'Aquam', level: 15, range: 'Voice', duration: 'Concentration', target: 'Part' }, uses: 'six', trigger: 'striking the water' },
    bonuses: ['Wand/Staff: controlling things at a distance'], attunements: ['Wand/Staff: controlling things at a distance'],
  }),

  deed('Spring 1226', {
    kind: 'charge', who: '@Ferran', name: 'Juniper fire-sticks', bonuses: ['Wand/Staff: projecting bolt or other missile'],
    power: { spell: { name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20, range: 'Voice', duration: 'Momentary', target: 'Individual' }, trigger: 'snapping one' },
  }),
  event('Autumn 1226', { kind: 'item', id: 'Juniper fire-sticks', holder: 'covenant', reason: 'for the watch' }),
  event('Winter 1228', { kind: 'item', id: 'Juniper fire-sticks', used: 1, reason: 'wolves at the sheepfold' }),

  event('Spring 1227', { kind: 'item', holder: '@Esclarmonda', reason: 'dredged from the tarn', device: { name: EAR, kind: 'invested', capacity: 10, shapes: ['Bronze', 'Bell'], powers: [
    { spell: { name: 'Hum at a Stranger’s Step', technique: 'Intellego', form: 'Corpus', level: 15 }, uses: 'unlimited', unknown: true },
    { spell: { name: 'Answer of the Drowned Bell', technique: 'Rego', form: 'Vim', level: 65 }, environmental: true, unknown: true },
  ] } }),
  deed('Spring 1228', { kind: 'investigate', who: '@Esclarmonda', item: EAR }),

  event('Spring 1229', { kind: 'vis', store: '@Isaut', art: 'Muto', pawns: 8, reason: 'found in an otter’s holt' }),
  deed('Spring 1229', { kind: 'bindFamiliar', who: '@Isaut', store: '@Isaut', vis: [{ art: 'Muto', pawns: 8 }],
    familiar: { name: 'Loira', animal: 'otter', might: 8, size: -3, technique: 'Muto', form: 'Animal', gold: 1, silver: 1, bronze: 2 } }),
  deed('Autumn 1231', { kind: 'practice', who: '@Loira', shares: [{ subject: 'Magic Theory' }] }),
  deed('Winter 1231', { kind: 'practice', who: '@Loira', shares: [{ subject: 'Magic Theory' }] }),
  deed('Spring 1232', { kind: 'read', who: '@Loira', book: '#Errors of My Master' }),

  event('Spring 1230', { kind: 'vis', store: '@Maurina', art: 'Corpus', pawns: 7, reason: 'traded for at Tribunal' }),
  deed('Spring 1230', { kind: 'longevity', who: '@Esclarmonda', recipient: '@Maurina', store: '@Maurina' }),
]
