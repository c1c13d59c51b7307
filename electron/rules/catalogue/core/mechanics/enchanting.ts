import { does, type Workings } from './does'

export const ENCHANTING: Workings = {
  'Weak Enchanter': does({ total: 'labTotal', times: 0.5, when: { all: ['items'] } }),
  'Difficult Longevity Ritual': does({ total: 'ritualSubject', times: 0.5 }),
  'Disjointed Magic': does({ total: 'similarEffect', max: 0 }, { total: 'sharedArts', max: 0 }),
  'Weak Magic': does({ total: 'effectPenetration', times: 0.5 }),
  'Magical Memory': { rule: 'Repeats an enchantment or a Longevity Ritual without its Lab Text' },
  'Verditius Magic': { rule: 'Craft adds to enchanting and saves vis; Philosophiae adds runes' },
}
