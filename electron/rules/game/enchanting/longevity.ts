import { isSupernatural } from '#rules/catalogue/abilities'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, EventRule } from '#rules/engine/rule'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, characterIn, onStage } from '#rules/engine/state'
import { adjustmentsTo, reckon, term, total } from '#rules/engine/total'
import { awayFor } from '#rules/game/books/shelves'
import { textOf } from '#rules/game/books/writing'
import { effectiveAge, isGifted } from '#rules/game/characters/scores'
import { hasMark } from '#rules/game/characters/traits'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { expose } from '#rules/game/study/learning'
import type { ActivityOf } from '#shared/activities'
import type { Ritual } from '#shared/enchantments'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import { matches } from '#shared/words'
import { hasMagicalMemory } from './memory'
import { offer, toMagi } from './offering'
import { drawVis, payVis } from './payment'
import { ritualOf, ritualVis } from './ritual'
import { LEAST_TOTAL_FOR_OTHERS } from './tables'
import { labTextId, shelveText } from './work'

export const RITUAL_ARTS = ['Corpus', 'Creo', 'Vim'] as const

const costFor = (world: World, subject: Character, extra: number): Total => {
  const age = effectiveAge(subject, world.season)
  if (age === null)
    throw new Refusal(
      `${subject.name} has no year of birth, which sets the vis. Enter it on the sheet first.`,
    )
  return ritualVis(world.rules, subject, age, extra)
}

const bonusFor = ({ rules }: World, subject: Character, lab: Total): Total => {
  const magical = isGifted(rules, subject) || [...subject.xp.keys()].some(isSupernatural)
  const step = magical ? 5 : 10
  const base = term(
    `Lab Total ${lab.value} ÷ ${step}${magical ? '' : ', for a mundane'}`,
    Math.max(0, Math.ceil(lab.value / step)),
  )
  return reckon(rules, 'longevityBonus', total('Longevity bonus', [base]), { who: subject })
}

export const takeEffect = (rules: Ruleset, out: Outcome, subject: Character, ritual: Ritual): void => {
  if (hasMark(rules, subject, 'nephilim')) out.warn(subject, `No Longevity Ritual works on ${subject.name}.`)
  out.hold(subject, { list: 'ritual', key: 'longevity', value: ritual })
  out.effects.push({
    op: 'facts',
    who: subject.id,
    set: { longevity: ritual.bonus },
    unset: ['ritualSpentIn'],
  })
}

export const longevity: ActivityRule<ActivityOf<'longevity'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    longevity: toMagi((query) => {
      const { state, who } = query
      const text = query.text.replace(/^(ritual\s*)?(for\s*)?/i, '')
      return (text ? onStage(state).filter(({ name }) => matches(name, text)) : [who]).map(({ id }) =>
        offer(query, 'longevity', id === who.id ? {} : { recipient: id }),
      )
    }),
  },
  resolve(input, context, out) {
    const { state, rules, season } = context
    const { extra = 0 } = input
    const who = characterIn(state, input.who)
    const subject = characterIn(state, input.recipient ?? who.id)
    const cost = costFor(context, subject, extra)
    const title = `Longevity Ritual${subject === who ? '' : ` for ${subject.name}`}`
    out.summary = `${who.name} devises a ${title}`
    const task = {
      technique: 'Creo',
      form: 'Corpus',
      focus: input.focus,
      tags: ['longevity'],
      specialities: ['longevity rituals', 'longevity'],
      terms: extra ? [term('Extra vis', extra)] : [],
      adjustments: adjustmentsTo(rules, 'ritualSubject', { who: subject }),
    } as const
    labSeason(context, out, input, title, task, (_, lab) => {
      if (subject !== who && lab.value < LEAST_TOTAL_FOR_OTHERS)
        return out.warn(
          who,
          `A ritual for someone else needs a Lab Total of ${LEAST_TOTAL_FOR_OTHERS}, and this is ${lab.value}.`,
        )
      const bonus = bonusFor(context, subject, lab)
      const had = subject.facts.longevity ?? 0
      if (had > bonus.value) out.warn(who, `${subject.name}’s present ritual is stronger, at ${had}.`)
      out.line(who).totals.push(bonus)
      out.line(who).details.push(`−${bonus.value} to aging rolls`)
      payVis(context, out, who, input, cost, RITUAL_ARTS)
      const made = { maker: who.id, made: season, labText: labTextId(context) }
      takeEffect(rules, out, subject, { bonus: bonus.value, extra, ...made })
      shelveText(context, out, who, {
        title: `${subject.name}’s Longevity Ritual`,
        subject: 'Longevity Ritual',
        level: Math.min(500, Math.max(0, lab.value)),
      })
      out.news.push(`${who.name} devised a ${title}, with a bonus of ${bonus.value}.`)
    })
    if (subject === who || input.assistants.includes(subject.id)) return
    out.line(subject, `Attend ${who.name} for a Longevity Ritual`)
    if (isGifted(rules, subject)) expose(context, out, subject, [MAGIC_THEORY])
  },
}

/** Why its Lab Text cannot be had. One that the library never held, as for a ritual typed on a sheet, is taken to be at hand. */
const textMissing = (
  { state, rules }: World,
  who: Character,
  { maker, labText }: Ritual,
): string | undefined => {
  if (!labText || (maker === who.id && hasMagicalMemory(rules, who))) return undefined
  const away = [...state.books]
    .filter(([id, book]) => textOf(id, book) === labText)
    .map(([id]) => awayFor(state, id, who.id))
  if (!away.length) return 'The library no longer has it.'
  return away.every(Boolean) ? away[0] : undefined
}

/** The old ritual over again: vis by present age, and no season. */
export const renewRitual: EventRule<'renewRitual'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const last = ritualOf(who)
  const bonus = input.bonus ?? last?.bonus
  if (!bonus)
    throw new Refusal(`No earlier ritual of ${who.name}’s is recorded. Give its bonus, or devise a new one.`)
  const ritual = { extra: 0, ...last, bonus }
  out.summary = `${who.name}’s Longevity Ritual is performed again`
  out.line(who, 'Longevity Ritual renewed').details.push(`−${bonus} to aging rolls`)
  if (who.facts.longevity) out.warn(who, `${who.name}’s Longevity Ritual had not been spent.`)
  const missing = textMissing(context, who, ritual)
  if (missing) out.warn(who, `Performing a ritual again takes its Lab Text. ${missing}`)
  drawVis(
    context,
    out,
    who,
    input,
    reckon(context.rules, 'pawnsUsed', costFor(context, who, ritual.extra), { who }),
    RITUAL_ARTS,
  )
  takeEffect(context.rules, out, who, ritual)
  out.news.push(`${who.name}’s Longevity Ritual was renewed.`)
}
