import { deed, event, type Scene } from '../script'

export const apprentices: Scene[] = [
  deed('Spring 1222', { kind: 'openArts', who: '@Esclarmonda', pupils: ['@Aude'] }),
  event('Spring 1222', { kind: 'laterTrait', who: '@Aude', age: 21, gains: 'Sharp Ears' }),
]
