import { spellNamed } from '../person'
import { deed, goal, type Scene } from '../script'

const spell = spellNamed('Peering into the Mortal Mind')

export const goals: Scene[] = [
  deed('Spring 1232', { kind: 'read', who: '@Odalric', book: '#The Listening Stone' }),
  deed('Summer 1232', { kind: 'invent', who: '@Odalric', spell }),
  deed('Autumn 1232', { kind: 'invent', who: '@Odalric', spell }),
  goal('Autumn 1232', { who: '@Odalric', goals: [{ kind: 'spell', spell }] }),
]
