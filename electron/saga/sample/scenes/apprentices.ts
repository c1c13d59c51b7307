import { event, type Scene } from '../script'

export const apprentices: Scene[] = [
  event('Spring 1222', { kind: 'apprenticed', who: '@Aude', master: '@Esclarmonda', began: 1222 }),
  event('Spring 1222', { kind: 'laterTrait', who: '@Aude', age: 21, gains: 'Sharp Ears' }),
]
