import { deed, event, type Scene } from '../script'

// prettier-ignore
export const vis: Scene[] = [
  event('Spring 1223', { kind: 'visPay', yearly: 2, service: 4 }),
  deed('Summer 1225', { kind: 'service', who: '@Maurina', task: 'Mapping the vis of the high pastures', shares: [{ subject: 'Magic Lore' }] }),
  event('Summer 1225', { kind: 'visSource', source: { name: 'The shepherds’ cairn', art: 'Perdo', pawns: 2, die: 'half', season: 'Summer', form: 'Frost-split flints' } }),
  event('Spring 1228', { kind: 'visDraw', who: '@Maurina', art: 'Perdo', pawns: 4 }),
  event('Spring 1228', { kind: 'visTransfer', from: '@Maurina', to: '@Ferran', art: 'Perdo', pawns: 2, reason: 'sold for a pound of silver' }),
  event('Spring 1230', { kind: 'visDraw', who: '@Isaut', art: 'Perdo', pawns: 3 }),
  event('Winter 1231', { kind: 'vis', art: 'Vim', pawns: 12, form: 'Flakes of the old clapper', reason: 'left over from the reforging' }),
  event('Winter 1231', { kind: 'visCost', name: 'The Aegis of the Hearth', art: 'Vim', pawns: 5 }),
]
