import type { Topic } from '#rules/engine/topic'
import { speciality } from './change-speciality'
import { aspects } from './flavoured-auras'
import { describeLot, keepLot, lotsIn, spendFlavoured } from './flavoured-lots'
import { flavoursIn, rememberFlavours } from './flavours'

export const novaSemitaeTopic = {
  events: { flavouredVis: keepLot, spendFlavoured, aspects, speciality },
  after: rememberFlavours,
  lists: {
    flavours: ({ state }) =>
      flavoursIn(state).map(({ name, arts }) => ({ value: name, label: name, detail: arts.join(', ') })),
    visSources: ({ state }) =>
      [...state.visSources].map(([value, { name, art }]) => ({ value, label: name, detail: art })),
    flavouredLots: ({ state }) =>
      lotsIn(state)
        .filter(({ pawns }) => pawns)
        .map((lot) => ({ value: lot.id, label: lot.name, detail: describeLot(lot) })),
  },
} satisfies Topic
