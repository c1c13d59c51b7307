import { printedScripts } from '#rules/catalogue/houses-of-hermes-mystery-cults/scripts'
import { deed, event, type Scene } from '../script'

const parts = printedScripts().find(({ virtue }) => virtue === 'Charm Magic')?.parts

// prettier-ignore
export const mysteries: Scene[] = [
  event('Winter 1231', { kind: 'rulebooks', on: ['houses-of-hermes-mystery-cults'], off: [] }),
  deed('Winter 1231', {
    kind: 'initiate', who: '@Isaut', virtue: 'Charm Magic', parts,
    stranger: { name: 'Melisende of Merinita', presence: 2, lore: 6 },
  }),
]
