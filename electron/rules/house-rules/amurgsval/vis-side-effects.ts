import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { characterIn, onStage, xpIn } from '#rules/engine/state'
import { costOf, score, xpFor } from '#rules/game/characters/scores'
import { offer } from '#rules/game/enchanting/offering'
import type { ActivityOf } from '#shared/activities'
import { isArt } from '#shared/arts'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { formatSeason } from '#shared/season'
import type { Option } from '#shared/views/finding'
import { counted, matches } from '#shared/words'
import { subjectNamed } from '../../catalogue/abilities'
import { houseRule } from '../house-rule'
import { detailsIn } from './examples'

const TITLES = { sideEffect: 'A side effect', changed: 'A changed result', discovery: 'A discovery' }

export const visResult = (
  input: EventOf<'visResult'>,
  { state, rules, id, season }: Context,
  out: Outcome,
): void => {
  const { art, result, what, levels, subject, xp = 0 } = input
  const who = characterIn(state, input.who)
  out.summary = `${TITLES[result]} of ${who.name}’s study of ${art} vis: ${what}`
  out.news.push(`${out.summary}.`)
  out.line(who, `${TITLES[result]} of ${art} vis`).details.push(what)
  if (result === 'sideEffect')
    out.hold(who, { list: 'sideEffects', key: `s${id}`, value: { art, what, levels, since: season } })
  if (result === 'changed')
    out.grant(who, art, xpFor(rules, art, Math.max(0, score(rules, who, art) - levels)) - xpIn(who, art))
  if (subject) out.grant(who, subjectNamed(subject, who.xp.keys()), xp)
}

/** What the GM has said of the season itself, with the levels and xp that it really gave. */
const followStudy = (
  input: ActivityOf<'studyVis' | 'studyPawns'>,
  { state, rules, id, season }: Context,
  out: Outcome,
): void => {
  const { art, sideEffect: what } = input
  const who = characterIn(state, input.who)
  const gain = out.gains.find(({ subject }) => subject === art)
  if (!gain) return
  const levels = Math.max(1, Math.min(3, gain.to - gain.from))
  if (what) {
    out.hold(who, { list: 'sideEffects', key: `s${id}`, value: { art, what, levels, since: season } })
    out.line(who).details.push(`Side effect: ${what}`)
  }
  if (input.instead && gain.xp) {
    const subject = rules.procedures.abilityFor(subjectNamed(input.instead, who.xp.keys()), who)
    out.grant(who, art, -gain.xp)
    out.grant(who, subject, isArt(subject) ? gain.xp : levels * costOf(rules, subject))
  }
}

export const sideEffects = ({ state }: World): Option[] =>
  onStage(state).flatMap((who) =>
    [...who.sideEffects].map(([value, { what, art }]) => ({
      value,
      label: what,
      detail: `${who.name}, ${art}`,
    })),
  )

export const relearn: ActivityRule<ActivityOf<'relearn'>> = {
  tone: 'vis',
  free: true,
  verbs: {
    relearn: (query) =>
      [...query.who.sideEffects]
        .filter(([, { art, what }]) => matches(`${art} ${what}`, query.text))
        .map(([effect]) => offer(query, 'relearn', { effect })),
  },
  resolve({ who: id, effect: key, pawns = 0, store }, { state, rules }, out) {
    const who = characterIn(state, id)
    const effect = who.sideEffects.get(key)
    if (!effect) throw new Refusal(`${who.name} does not have that side effect in that season.`)
    const { art, what, levels } = effect
    out.summary = `${who.name} studies a side effect of ${art} away`
    out
      .line(who, `Study ${art} anew`)
      .details.push(`As though it were ${Math.max(0, score(rules, who, art) - levels)}`, `Rid of: ${what}`)
    out.vis(store, art, -pawns, who)
    out.hold(who, { list: 'sideEffects', key, value: null })
  },
}

export const visSideEffects = houseRule({
  id: 'vis-side-effects',
  title: 'Side effects of vis',
  summary:
    'Study from vis may leave a side effect, a changed result (another Art, a skill, an odd Affinity) or a discovery. A side effect stays until a season is spent studying as though the 1 to 3 levels had not been gained. Type “relearn” in the Seasons grid.',
  ours: 'The source’s tables of results and discoveries are lost, so the GM says what happens, in the season’s form or from the House rules menu on the sheet. A changed result takes back what was gained: another Art gets the xp, and a skill 1 xp for each level. The season that ends a side effect regains those levels and nothing more.',
  settings: z.object({}),
  example: {
    of: 'A season’s study of Creo vis, on a die of 7, which leaves moss in the hair',
    shows(sandbox) {
      sandbox.magus('Ilse', { scores: { Creo: 15 } })
      const study = { kind: 'studyVis', who: 'Ilse', art: 'Creo', sideEffect: 'Moss in the hair' } as const
      return detailsIn(sandbox.preview(study, { study: [7] }).account)
    },
  },
  workings: () => ({
    after(input, context, out) {
      if (input.kind === 'studyVis' || input.kind === 'studyPawns') followStudy(input, context, out)
    },
    blocks: ({ opens }, who) => [
      {
        title: 'Side effects of vis',
        headings: ['Side effect', 'Came with', 'Since'],
        rows: [...who.sideEffects.values()].map(({ what, art, levels, since }) => [
          what,
          `${counted(levels, 'level')} of ${art}`,
          formatSeason(since, opens),
        ]),
      },
    ],
  }),
})
