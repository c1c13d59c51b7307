import { event, type Scene } from '../script'

const adopt = (when: string, ...rules: string[]): Scene[] =>
  rules.map((rule) => event(when, { kind: 'rule', rule, on: true }))

// prettier-ignore
export const packs: Scene[] = [
  ...adopt('Spring 1227', 'nova-semitae.take-five', 'nova-semitae.flavoured-auras', 'nova-semitae.flavoured-vis'),
  event('Spring 1227', { kind: 'aspects', place: 'covenant', aspects: [{ about: 'bells', modifier: 3 }, { about: 'silence', modifier: -2 }] }),
  event('Autumn 1227', { kind: 'flavouredVis', name: 'Silt from the drowned churchyard', art: 'Mentem', pawns: 4, flavours: [{ purpose: 'calling the dead', worth: 3 }] }),
  event('Summer 1229', { kind: 'flavouredVis', name: 'Izard’s milk', pawns: 3, only: true, flavours: [{ purpose: 'healing', worth: 2 }] }),
  ...adopt('Spring 1230', 'nova-semitae.spontaneous-sympathy', 'malinbois.passions', 'malinbois.botch-severity'),
  event('Spring 1230', { kind: 'passion', who: '@Azalais de Montgrenier', name: 'Vengeance', cost: 2 }),
  event('Summer 1231', { kind: 'passion', who: '@Guiraut', name: 'Valour', cost: 3 }),
]
