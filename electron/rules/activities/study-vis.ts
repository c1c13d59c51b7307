import type { ActivityOf } from '#shared/activities'
import { ARTS } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { counted, matches, signed } from '#shared/words'
import { roll } from '../dice'
import { accident } from '../laboratory/hazards'
import { learn } from '../learning'
import { auraBotchDice, auraTerm, pawnsUsed } from '../magic'
import { artsOpened, score } from '../scores'
import { characterIn, pawnsIn, storeName } from '../state'
import { reckon, term, total } from '../total'
import { warp } from '../warping'
import type { ActivityRule, Asking, Candidate } from './activity'

/** A pawn for every five levels or part of five, and never none. */
export const pawnsToStudy = (art: number): number => Math.max(1, Math.ceil(art / 5))

const offers = ({ state, rules, who, text }: Asking): Candidate[] =>
  (artsOpened(who) ? ARTS : [])
    .filter((art) => matches(`${art} vis`, text))
    .map((art) => {
      const store = pawnsIn(state, who.id, art) >= pawnsToStudy(score(rules, who, art)) ? who.id : COVENANT
      return {
        activity: { kind: 'studyVis', who: who.id, art, store },
        detail: `${pawnsIn(state, store, art)} in ${storeName(state, store)}`,
      }
    })

export const studyVis: ActivityRule<ActivityOf<'studyVis'>> = {
  tone: 'vis',
  free: true,
  verbs: { study: offers, vis: offers },
  resolve(input, context, out) {
    const { state, rules } = context
    const who = characterIn(state, input.who)
    const level = score(rules, who, input.art)
    const pawns = pawnsUsed(rules, who, `${input.art} ${level}`, pawnsToStudy(level))
    const aura = auraTerm(state.covenant)
    const what = `${counted(pawns.value, 'pawn')} of ${input.art}`
    const line = out.line(who, `Study ${what}`)
    out.summary = `${who.name} studies ${what}`
    out.vis(input.store, input.art, -pawns.value, who)
    line.totals.push(pawns)
    const botchDice = reckon(
      rules,
      'botchDice',
      total('Botch dice', [term('Pawns', pawns.value), term('Foreign aura', auraBotchDice(state.covenant))]),
      { who, tags: ['laboratory'] },
    ).value
    if (accident(context, out, [who], botchDice)) return
    const rolled = roll(context, {
      purpose: 'study',
      label: 'Study die',
      kind: 'stress',
      botchDice,
      warn: (text) => out.warn(who, text),
      situation: { who },
    })
    if (!rolled && input.xp === undefined)
      return void line.details.push(`Stress die ${signed(aura.value)} aura, not yet thrown`)
    const botches = rolled?.botches ?? 0
    if (rolled) line.details.push(botches ? 'Botched' : `Rolled ${rolled.die.value}`)
    learn(
      context,
      out,
      who,
      {
        source: 'vis',
        subject: input.art,
        quality: [...(rolled?.die.terms ?? []), aura],
        adjustments: botches ? [{ label: 'Botch', max: 0 }] : [],
      },
      input,
    )
    if (botches) out.news.push(`${who.name} botched a season’s study of ${input.art} vis.`)
    warp(context, out, who, botches, 'Magic', 'botch')
  },
}
