import { deed, event, type Scene } from '../script'

const BELL = 'A Range as far as a bell is heard'

// prettier-ignore
export const laboratory: Scene[] = [
  event('Spring 1220', { kind: 'lab', lab: {
    name: 'The belfry', owner: '@Esclarmonda', size: 1, refinement: 2,
    traits: [
      { name: 'Lesser Feature', feature: 'Monolith', points: [{ on: 'Vim' }] },
      { name: 'Lesser Expansion', points: [{ on: 'Experimentation' }] },
      { name: 'Gallery' },
      { name: 'Superior Construction' },
    ],
    notes: 'The tower has no bell. Its ropes move all the same.',
  } }),
  event('Spring 1220', { kind: 'lab', lab: {
    name: 'The boathouse', owner: '@Isaut', size: 1,
    traits: [
      { name: 'Lesser Feature', feature: 'Pool', points: [{ on: 'Aquam' }] },
      { name: 'Dedicated Building' },
      { name: 'Superior Construction' },
      { name: 'Disorganized', points: [{ on: 'Muto' }] },
    ],
  } }),
  event('Spring 1220', { kind: 'lab', lab: { name: 'The ice cellar', size: -1, traits: [{ name: 'Subterranean' }, { name: 'Cramped', points: [{ on: 'Vis Extraction' }] }] } }),
  deed('Autumn 1227', { kind: 'improveLab', who: '@Odalric', refine: true }),
  deed('Winter 1227', { kind: 'improveLab', who: '@Odalric', add: [{ name: 'Lesser Feature', feature: 'Desk', points: [{ on: 'Texts' }] }] }),
  deed('Winter 1229', { kind: 'fixConnection', who: '@Odalric', to: 'the abbot’s muniment chest' }),
  deed('Winter 1230', { kind: 'writeUp', who: '@Odalric', spells: ['Frosty Breath of the Spoken Lie', 'Posing the Silent Question'] }),
  event('Autumn 1231', { kind: 'research', who: '@Esclarmonda', title: BELL, points: 7 }),
  deed('Winter 1231', { kind: 'invent', who: '@Ferran', spell: {
    name: 'The Shepherd’s Beacon', technique: 'Creo', form: 'Ignem', level: 15, range: 'Voice', duration: 'Sun', target: 'Individual',
    design: { base: 3, guideline: 'A glow as bright as a torch' },
  } }),
  deed('Spring 1232', {
    kind: 'invent', who: '@Esclarmonda', research: BELL, risk: 2,
    spell: { name: 'Ear for the Drowned Bell', technique: 'Intellego', form: 'Vim', level: 20, range: 'Personal', duration: 'Sun', target: 'Hearing', design: { base: 3 } },
  }),
]
