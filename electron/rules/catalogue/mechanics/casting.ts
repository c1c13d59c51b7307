import { does, type Workings } from './does'

export const CASTING: Workings = {
  'Method Caster': does({ total: 'castingScore', add: 3, when: { any: ['formulaic', 'ritual'] } }),
  'Poor Formulaic Magic': does({ total: 'castingScore', add: -5, when: { all: ['formulaic'] } }),
}
