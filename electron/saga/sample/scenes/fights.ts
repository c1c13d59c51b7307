import { QuickFoe } from '#shared/topics/fights'
import { quickFoes } from '../../table/strangers'
import { event, type Scene } from '../script'

const WOLF = 'stranger-1'
const [wolf] = quickFoes(
  QuickFoe.parse({
    name: 'The grey wolf',
    initiative: 10,
    attack: 11,
    defence: 9,
    damage: 5,
    soak: 4,
    size: -1,
  }),
)

const thrown = (attack: number, defence: number): Record<string, number[]> => ({
  'attack.roll': [attack],
  'defence.roll': [defence],
})

// prettier-ignore
export const fights: Scene[] = [
  event('Summer 1228', { kind: 'fight', title: 'Certamen for the vis of the tarn', aura: 4, certamen: { technique: 'Intellego', form: 'Aquam' }, steps: [
    { kind: 'join', who: '@Isaut', side: 'troupe' },
    { kind: 'join', who: '@Corvinus', side: 'foes' },
    { kind: 'initiative', seed: 'tarn' },
    { kind: 'weaken', who: '@Isaut', dice: thrown(9, 2) },
    { kind: 'weaken', who: '@Corvinus', dice: thrown(3, 8) },
    { kind: 'concede', who: '@Corvinus' },
  ] }),
  // Guiraut's wound is still healing when the sample opens.
  event('Winter 1231', { kind: 'fight', title: 'A wolf at the sheepfold', aura: 0, steps: [
    { kind: 'join', who: '@Raimon', side: 'troupe' },
    { kind: 'join', who: '@Guiraut', side: 'troupe' },
    { kind: 'join', who: WOLF, side: 'foes', ...wolf },
    { kind: 'initiative', seed: 'wolf' },
    { kind: 'attack', who: WOLF, target: '@Guiraut', dice: thrown(9, 2), wound: 'heavy' },
    { kind: 'attack', who: '@Raimon', target: WOLF, dice: thrown(8, 3) },
    { kind: 'attack', who: '@Guiraut', target: WOLF, dice: thrown(4, 6) },
    { kind: 'ruling', who: WOLF, place: 'out', reason: 'Limps off over the scree' },
  ] }),
]
