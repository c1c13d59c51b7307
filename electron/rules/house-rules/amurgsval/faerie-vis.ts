import { z } from 'zod'
import { roll } from '#rules/engine/dice'
import type { ActivityRule } from '#rules/engine/rule'
import { characterIn, type State, storeName, tally } from '#rules/engine/state'
import { STAND_IN, term, total } from '#rules/engine/total'
import { score, scoreInUse } from '#rules/game/characters/scores'
import { offer } from '#rules/game/enchanting/offering'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { auraTerm } from '#rules/game/magic/arts'
import { learn } from '#rules/game/study/learning'
import { addLot, LOT_ACCOUNT, takeVis } from '#rules/game/vis/stores'
import { warp } from '#rules/game/warping/points'
import { totalIn } from '#rules/house-rules/example-total'
import type { ActivityOf } from '#shared/activities'
import { COVENANT } from '#shared/covenant'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'

const RULE = 'amurgsval.faerie-vis'
export const FAERIE_MAGIC = 'Faerie Magic'
const FORM = 'Faerie vis'

/** Any lot of Vim whose form speaks of faerie, with what is left of it. */
const lotsIn = (state: State, store: string): { lot: string; left: number }[] =>
  [...state.visLots]
    .filter(([, lot]) => lot.store === store && lot.art === 'Vim' && /faerie/i.test(lot.form ?? ''))
    .map(([lot, { pawns }]) => ({ lot, left: pawns + tally(state, LOT_ACCOUNT + lot) }))
    .filter(({ left }) => left > 0)

export const extractFaerie: ActivityRule<ActivityOf<'extractFaerie'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    extract: (query) =>
      query.who.choices.has(RULE) ? [offer(query, 'extractFaerie', { store: query.who.id })] : [],
  },
  resolve(input, given, out) {
    const { rules, state } = given
    const who = characterIn(state, input.who)
    const covenant = input.aura
      ? { ...state.covenant, realm: 'Faerie' as const, aura: input.aura }
      : state.covenant
    const context = { ...given, state: { ...state, covenant } }
    const [theory = 0, faerie = 0] = [MAGIC_THEORY, FAERIE_MAGIC].map(
      (one) => scoreInUse(rules, who, one).value,
    )
    const requisite = {
      label: `${FAERIE_MAGIC} ${faerie}, as a requisite`,
      add: Math.min(0, faerie - theory),
      tag: 'house rule',
    } as const
    const task = { technique: 'Creo', form: 'Vim', tags: ['extracting'], adjustments: [requisite] } as const
    out.summary = `${who.name} extracts faerie vis`
    labSeason(context, out, input, 'Extract faerie vis', task, (_, lab) => {
      if (!who.choices.has(RULE))
        out.warn(who, `${who.name} has not been shown how. Mark it under Edit on the sheet.`)
      if (covenant.realm !== 'Faerie' || !covenant.aura)
        out.warn(who, 'Faerie vis takes a dominant faerie aura.')
      const pawns = Math.max(0, Math.ceil(lab.value / 10))
      addLot(context, out, input.store, { art: 'Vim', pawns, form: FORM })
      const line = out.line(who)
      line.totals.push(
        total(`Pawns extracted (${STAND_IN})`, [term(`A tenth of ${lab.value}`, pawns, 'stand-in')]),
      )
      line.details.push(`${pawns} faerie Vim to ${storeName(state, input.store)}`)
    })
  },
}

export const studyFaerie: ActivityRule<ActivityOf<'studyFaerie'>> = {
  tone: 'vis',
  free: true,
  verbs: {
    faerie: (query) =>
      [query.who.id, COVENANT]
        .filter((store) => lotsIn(query.state, store).length)
        .map((store) => offer(query, 'studyFaerie', { store })),
  },
  resolve(input, context, out) {
    const { state, rules } = context
    const who = characterIn(state, input.who)
    const pawns = Math.max(1, Math.ceil(score(rules, who, FAERIE_MAGIC) / 5))
    const line = out.line(who, `Study ${FAERIE_MAGIC} from vis`)
    out.summary = `${who.name} studies ${FAERIE_MAGIC} from ${counted(pawns, 'pawn')} of faerie vis`
    let owed = pawns
    for (const { lot, left } of lotsIn(state, input.store)) {
      const taken = Math.min(owed, left)
      takeVis(context, out, input.store, { art: 'Vim', pawns: taken, lot })
      owed -= taken
    }
    if (owed) {
      out.warn(
        who,
        `That takes ${counted(pawns, 'pawn')} of faerie vis, and ${storeName(state, input.store)} has ${pawns - owed}.`,
      )
      out.vis(input.store, 'Vim', -owed, who)
    }
    const rolled = roll(context, {
      purpose: 'study',
      label: 'Study die',
      kind: 'stress',
      botchDice: pawns,
      situation: { who },
    })
    if (!rolled) return void line.details.push('Stress die + aura, not yet thrown')
    const quality = [...rolled.die.terms, auraTerm(state.covenant, 'Faerie')]
    const adjustments = rolled.botches ? [{ label: 'Botch', max: 0 }] : []
    learn(context, out, who, { source: 'vis', subject: FAERIE_MAGIC, quality, adjustments }, input)
    warp(context, out, who, rolled.botches, 'Faerie', 'botch')
  },
}

export const faerieVis = houseRule({
  id: 'faerie-vis',
  title: 'Faerie vis',
  summary:
    'In a dominant faerie aura, a magus who has been shown how may extract faerie Vim vis, on the lower of Magic Theory and Faerie Magic. Faerie Magic can be studied from it. Type “extract” or “faerie” in the Seasons grid.',
  ours: 'The source has this under the heading “Certámen”, and gives no yield and no roll for the study. The 5th edition’s stand in: a tenth of the Creo Vim Lab Total, and a stress die + aura. Any lot of Vim with “faerie” in its form serves.',
  settings: z.object({}),
  asks: 'Learned to extract faerie vis from',
  example: {
    of: 'Extracting in a faerie aura of 4, with Creo 10, Vim 10, Magic Theory 6 and Faerie Magic 3',
    shows(sandbox, on) {
      sandbox.magus('Ilse', { scores: { Creo: 10, Vim: 10, [MAGIC_THEORY]: 6, [FAERIE_MAGIC]: 3 } })
      return on
        ? totalIn(sandbox.preview({ kind: 'extractFaerie', who: 'Ilse', aura: 4 }).account, 'Pawns')
        : 'None'
    },
  },
  workings: () => ({}),
})
