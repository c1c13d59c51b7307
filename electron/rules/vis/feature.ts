import { ARTS } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import type { Found, Notice } from '#shared/views/finding'
import { capitalised, counted, plain } from '#shared/words'
import type { RuleFeature } from '../feature'
import type { Moment } from '../ruleset'
import { pawnsIn, storeName } from '../state'
import { costsStep, visCost, visCostEnds, visUpkeep } from './costs'
import { visRecount, visTrade, visTransfer } from './dealings'
import { pawnsOf, reserveIn } from './stores'
import { owedTo, service, visDebt, visDraw, visPay, visWages, wagesStep } from './wages'

/** Each store that is overdrawn, or below its reserve. */
const shortages = ({ state }: Moment): Notice[] =>
  [...new Set([COVENANT, ...state.vis.keys()])].flatMap((store) =>
    ARTS.flatMap((art) => {
      const held = pawnsIn(state, store, art)
      const reserve = reserveIn(state, store, art)
      if (held >= reserve.pawns) return []
      const trouble =
        held < 0
          ? `is overdrawn by ${pawnsOf({ art, pawns: -held })}`
          : `has ${held} ${art}, below the reserve of ${reserve.pawns} for ${reserve.purpose}`
      return {
        text: `${capitalised(storeName(state, store))} ${trouble}.`,
        to: `/vis?store=${store}&art=${art}`,
      }
    }),
  )

/** How much there is of each Art, so that the search answers without another click. */
const balances = ({ state }: Moment): Found[] =>
  ARTS.map((art) => {
    const held = pawnsIn(state, COVENANT, art)
    const all = [...state.vis.keys()].reduce((sum, store) => sum + pawnsIn(state, store, art), 0)
    const elsewhere = all === held ? '' : `, and ${plain(all - held)} in private hands`
    return {
      kind: 'Vis',
      title: `${art} vis`,
      detail: `${counted(held, 'pawn')} in the covenant’s store${elsewhere}`,
      to: `/vis?store=${COVENANT}&art=${art}`,
    }
  })

const sources = ({ state }: Moment): Found[] =>
  [...state.visSources.values()].map(({ name, art, pawns, form }) => ({
    kind: 'Vis source',
    title: name,
    detail: `${art}, ${counted(pawns, 'pawn')} a year`,
    words: form,
    to: '/vis/sources',
  }))

export const vis = {
  activities: { service },
  events: {
    visTransfer,
    visTrade,
    visRecount,
    visPay,
    visWages,
    visDebt,
    visDraw,
    visCost,
    visCostEnds,
    visUpkeep,
  },
  closingSteps: [costsStep, wagesStep],
  notices: shortages,
  blocks: ({ state }, { id }) => [
    {
      title: 'Vis',
      rows: [
        ...ARTS.map((art) => [art, pawnsIn(state, id, art)] as const),
        ['Owed by the covenant', owedTo(state, id)] as const,
      ]
        .filter(([, pawns]) => pawns)
        .map(([label, pawns]) => [label, plain(pawns)]),
    },
  ],
  findable: (moment) => [...balances(moment), ...sources(moment)],
} satisfies RuleFeature
