import type { World } from '#rules/engine/ruleset'
import { pawnsIn, storeName } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { ARTS } from '#shared/arts'
import { sumOf } from '#shared/collections'
import { COVENANT } from '#shared/covenant'
import { isActivity } from '#shared/entry'
import type { Found, Notice } from '#shared/views/finding'
import { capitalised, counted, plain } from '#shared/words'
import { visCost, visCostEnds, visUpkeep } from './costs'
import { visChange, visRecount, visSource, visTrade, visTransfer } from './dealings'
import { harvest } from './harvest'
import { feeding, levelsStarved } from './hunger'
import { pawnsOf, reserveIn } from './stores'
import { owedTo, service, visDebt, visDraw, visPay, visWages } from './wages'

/** Each store that is overdrawn, or below its reserve. */
const shortages = ({ state }: World): Notice[] =>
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
const balances = ({ state }: World): Found[] =>
  ARTS.map((art) => {
    const held = pawnsIn(state, COVENANT, art)
    const all = sumOf(state.vis.keys(), (store) => pawnsIn(state, store, art))
    const elsewhere = all === held ? '' : `, and ${plain(all - held)} in private hands`
    return {
      kind: 'Vis',
      title: `${art} vis`,
      detail: `${counted(held, 'pawn')} in the covenant’s store${elsewhere}`,
      to: `/vis?store=${COVENANT}&art=${art}`,
    }
  })

const sources = ({ state }: World): Found[] =>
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
    vis: visChange,
    visSource,
    harvest,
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
    feeding,
  },
  adjust: ({ rules }) => ({
    leastFatigue: ({ who }) => (who ? [{ label: 'Hunger for magic', add: levelsStarved(rules, who) }] : []),
  }),
  after(input, { state }, out) {
    if (!isActivity(input) && input.kind !== 'renewRitual') return
    for (const effect of out.effects) {
      if (effect.op !== 'vis' || effect.by > 0) continue
      const left = pawnsIn(state, effect.store, effect.art) + effect.by
      const { pawns, purpose } = reserveIn(state, effect.store, effect.art)
      if (left >= 0 && left < pawns && !out.warnings.some(({ id }) => id === 'reserve'))
        out.warn(
          state.characters.get(input.who) ?? null,
          `This touches the reserve of ${pawns} ${effect.art} for ${purpose}.`,
          'reserve',
        )
    }
  },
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
  findable: (world) => [...balances(world), ...sources(world)],
} satisfies Topic
