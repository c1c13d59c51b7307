import { type Context, roll, type Rolled } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import type { Procedures } from '#rules/engine/ruleset'
import { type Character, characterIn, pawnsIn, storeName } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { artsOpened, score } from '#rules/game/characters/scores'
import { auraBotchDice, auraTerm, covenantAuraInUse, magicIn } from '#rules/game/magic/arts'
import { learn } from '#rules/game/study/learning'
import type { Lesson } from '#rules/game/study/lesson'
import { warp } from '#rules/game/warping/points'
import type { ActivityOf } from '#shared/activities'
import { type Art, ARTS } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import type { Term, Total } from '#shared/total'
import { counted, matches, signed } from '#shared/words'
import { accident, labTags } from './hazards'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    /** `chosen` is the number of pawns, where the student has a choice. */
    visStudy(rules: Ruleset, who: Character, art: Art, chosen?: number): VisStudy
  }
}

export interface VisStudy {
  pawns: Term
  /** What the aura is added to, in words. */
  formula: string
  tags?: readonly string[]
  /** The Source Quality before the aura, and what becomes of it. */
  lesson(rolled: Rolled): Pick<Lesson, 'quality' | 'adjustments'>
  /** What else the season gives. */
  besides?(out: Outcome, rolled: Rolled, studyTotal: Total): void
}

/** A pawn for every five levels or part of five, and never none. */
export const visStudy: Procedures['visStudy'] = (rules, who, art) => {
  const level = score(rules, who, art)
  return {
    pawns: term(`${art} ${level}`, Math.max(1, Math.ceil(level / 5))),
    formula: 'Stress die',
    lesson: ({ die }) => ({ quality: die.terms }),
  }
}

export const visOffers = ({ state, rules, who, text }: CellQuery, chosen?: number): Candidate[] =>
  (artsOpened(who) ? ARTS : [])
    .filter((art) => matches(`${art} vis`, text))
    .map((art) => {
      const { pawns } = rules.procedures.visStudy(rules, who, art, chosen)
      const store = pawnsIn(state, who.id, art) >= pawns.value ? who.id : COVENANT
      const about = { who: who.id, art, store }
      return {
        activity: chosen ? { kind: 'studyPawns', ...about, pawns: chosen } : { kind: 'studyVis', ...about },
        detail: `${pawnsIn(state, store, art)} in ${storeName(state, store)}`,
      }
    })

export const studyFromVis = (
  input: ActivityOf<'studyVis' | 'studyPawns'>,
  context: Context,
  out: Outcome,
): void => {
  const { state, rules } = context
  const { art } = input
  const who = characterIn(state, input.who)
  const study = rules.procedures.visStudy(rules, who, art, 'pawns' in input ? input.pawns : undefined)
  const pawns = reckon(rules, 'pawnsUsed', total('Pawns used', [study.pawns]), { who, tags: study.tags })
  const { realm } = state.covenant
  const rating = covenantAuraInUse(context, { who, subjects: [art], tags: ['vis'] })
  const inUse = { realm, aura: rating.value }
  const aura = auraTerm(inUse, magicIn(rules, who, inUse))
  const what = `${counted(pawns.value, 'pawn')} of ${art}`
  const line = out.line(who, `Study ${what}`)
  out.summary = `${who.name} studies ${what}`
  out.vis(input.store, art, -pawns.value, who)
  line.totals.push(pawns, ...(rating.terms.length > 1 ? [rating] : []))
  const botchDice = reckon(
    rules,
    'botchDice',
    total('Botch dice', [
      term('Pawns', pawns.value),
      term('Foreign aura', Math.max(0, auraBotchDice(inUse, magicIn(rules, who, inUse)))),
    ]),
    { who, subjects: [art], tags: labTags(inUse) },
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
    return void line.details.push(`${study.formula} ${signed(aura.value)} aura, not yet thrown`)
  const botches = rolled?.botches ?? 0
  if (rolled) line.details.push(botches ? 'Botched' : `Rolled ${rolled.die.value}`)
  const { quality = [], adjustments = [] } = rolled ? study.lesson(rolled) : {}
  const terms = [...quality, aura]
  if (rolled) study.besides?.(out, rolled, total('Study Total', terms))
  learn(
    context,
    out,
    who,
    {
      source: 'vis',
      subject: art,
      quality: terms,
      adjustments: [...adjustments, ...(botches ? [{ label: 'Botch', max: 0 }] : [])],
      tags: study.tags,
    },
    input,
  )
  if (botches) out.news.push(`${who.name} botched a season’s study of ${art} vis.`)
  warp(context, out, who, botches, 'Magic', 'botch')
}

const offers = (query: CellQuery): Candidate[] => visOffers(query)

export const studyVis: ActivityRule<ActivityOf<'studyVis'>> = {
  tone: 'vis',
  free: true,
  verbs: { study: offers, vis: offers },
  resolve: studyFromVis,
}
