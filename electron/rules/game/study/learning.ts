import { isLanguage } from '#rules/catalogue/abilities'
import type { Context } from '#rules/engine/dice'
import { type Adjustment, OWN_RULE, type Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import { figure, type Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import {
  adjusted,
  adjustmentsTo,
  bonusOf,
  doubtOf,
  overridden,
  reckon,
  STAND_IN,
  term,
  total,
} from '#rules/engine/total'
import { monthsLostBy } from '#rules/game/characters/lost-time'
import { artsOpened, xpFor } from '#rules/game/characters/scores'
import { hasMark } from '#rules/game/characters/traits'
import type { Share, Study } from '#shared/activity-parts'
import { isArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import { yearOf } from '#shared/season'
import { isMastery } from '#shared/spell'
import type { Term, Total } from '#shared/total'
import { capitalised, counted } from '#shared/words'
import { buySpell, spellToBuy } from './faerie-raised'
import type { Lesson, Source } from './lesson'
import { hindrances, grantSideExperience, newPower } from './learner-traits'

type StudyOptions = Partial<Study>

const situationOf = (
  who: Character,
  { source, subject, tags = [] }: Lesson,
  study: StudyOptions,
): Situation => ({
  who,
  subjects: [subject],
  tags: [
    source,
    isArt(subject) ? 'art' : 'ability',
    ...(isLanguage(subject) ? ['language'] : []),
    ...(isMastery(subject) ? ['mastery'] : []),
    ...(study.surroundings ? ['surroundings'] : []),
    ...tags,
  ],
})

/** A third goes for each full month lost, and what is left rounds up. */
export const lostMonths = (months = 0): Adjustment[] =>
  months ? [{ label: `${counted(months, 'month')} lost`, times: (3 - months) / 3, round: 'up' }] : []

/** The xp that the GM has typed in for a source, which is on the saga's own scale. */
const awarded = (
  { tables: { awards } }: Ruleset,
  source: Source,
  subject = '',
): Partial<Pick<Lesson, 'quality' | 'tags'>> => {
  if (source === 'book' || source === 'vis' || source === 'worship') return {}
  const xp = awards[source === 'teaching' && isArt(subject) ? 'teachingArt' : source]
  if (xp === undefined) return {}
  return {
    tags: [OWN_RULE],
    ...(source !== 'adventure' && {
      quality: [term(`${capitalised(source)}, as typed in`, xp, 'house rule')],
    }),
  }
}

/** From Source Quality to Advancement Total to experience, cut at the Gain Limit. */
const advance = (
  context: Context,
  out: Outcome,
  who: Character,
  lesson: Lesson,
  quality: Total,
  study: StudyOptions,
  own: Adjustment[] = [],
): void => {
  const { rules, season } = context
  const { subject, limit, from } = lesson
  const room = limit ? Math.max(0, xpFor(rules, subject, limit.score) - out.xpOf(who, subject)) : Infinity
  const gain = overridden(
    reckon(
      rules,
      'advancement',
      total(`Experience in ${subject}`, quality.terms),
      { figures: { quality: quality.value }, ...situationOf(who, lesson, study) },
      [
        ...(from ? adjustmentsTo(rules, 'pupilAdvancement', { who: from }) : []),
        ...hindrances(context, out, who, lesson, study),
        ...(lesson.adjustments ?? []),
        ...own,
        ...lostMonths(monthsLostBy(context, who, study.monthsLost)),
        { label: 'No less than nothing', min: 0 },
        ...(limit ? [{ label: `Stops at ${limit.label}`, max: room, role: 'gainLimit' as const }] : []),
      ],
    ),
    study.xp,
  )
  if (isArt(subject) && !artsOpened(who)) out.warn(who, `${who.name}’s Arts have not been opened.`)
  out.line(who).totals.push(gain)
  out.grant(who, subject, gain.value)
  const { details } = out.line(who)
  if (doubtOf(rules, 'advancement', situationOf(who, lesson, study)) === STAND_IN && study.xp === undefined)
    details.push(`${details.pop()} (stand-in)`)
  if (gain.value <= 0) return
  if (hasMark(rules, who, 'onceAYear'))
    out.hold(who, { list: 'studied', key: subject, value: yearOf(season) })
  grantSideExperience(context, out, who, lesson, quality.value, study)
}

/** A season with a book, a teacher or vis. */
export const learn = (
  context: Context,
  out: Outcome,
  who: Character,
  given: Lesson,
  study: StudyOptions = {},
): void => {
  const lesson = {
    ...given,
    subject: context.rules.procedures.abilityFor(given.subject, who),
    ...awarded(context.rules, given.source, given.subject),
  }
  const power = newPower(context, out, who, lesson)
  const quality = reckon(
    context.rules,
    'sourceQuality',
    total('Source Quality', lesson.quality),
    situationOf(who, lesson, study),
    [...power, ...bonusOf(study)],
  )
  const fails = power.length > 0 && quality.value < 5
  if (fails)
    out.warn(who, `A new Supernatural Ability needs a Source Quality of 5, and this is ${quality.value}.`)
  advance(
    context,
    out,
    who,
    lesson,
    quality,
    study,
    fails ? [{ label: 'Too little for a new power', max: 0 }] : [],
  )
}

/** The id of a warning that more points are shared out than there are, or than one subject may have. */
export const OVERSPENT = 'overspent'

/** Gives shares without a figure equal parts of what the others leave. */
const divide = (
  pool: number,
  shares: readonly Share[],
  cap: number,
): { subject: string; points: number }[] => {
  let left = Math.max(0, pool - sumOf(shares, ({ points = 0 }) => points))
  let open = shares.filter(({ points }) => points === undefined).length
  return shares.map(({ subject, points }) => {
    if (points !== undefined) return { subject, points }
    const part = Math.min(cap, Math.ceil(left / open--))
    left -= part
    return { subject, points: part }
  })
}

/** A source whose quality may be split. It is split first, and each part is then modified by itself. */
export const learnShares = (
  context: Context,
  out: Outcome,
  who: Character,
  {
    source,
    quality,
    shares,
    cap = Infinity,
  }: { source: Source; quality: readonly Term[]; shares: readonly Share[]; cap?: number },
  study: StudyOptions = {},
): void => {
  const typed = awarded(context.rules, source)
  const pool = reckon(
    context.rules,
    'sourceQuality',
    total('Source Quality', typed.quality ?? quality),
    { who, tags: [source] },
    bonusOf(study),
  )
  const parts = divide(pool.value, shares, cap)
  const given = sumOf(parts, ({ points }) => points)
  if (given < pool.value)
    out.warn(who, `${counted(pool.value - given, 'point')} of ${pool.value} not yet given to a subject.`)
  if (given > pool.value) out.warn(who, `${counted(given, 'point')} given, of ${pool.value}.`, OVERSPENT)
  if (parts.length > 1) out.line(who).totals.push(pool)
  const set =
    study.xp === undefined
      ? []
      : divide(
          study.xp,
          shares.map(({ subject }) => ({ subject })),
          Infinity,
        )
  parts.forEach(({ subject: asked, points }, index) => {
    const subject = context.rules.procedures.abilityFor(asked, who)
    if (points > cap) out.warn(who, `At most ${cap} points may go to ${subject}.`, OVERSPENT)
    const whole = parts.length === 1 && points === pool.value
    const part = whole
      ? pool
      : total('Source Quality', [term(`Share of Source Quality ${pool.value}`, points)])
    const spell = source === 'worship' ? undefined : spellToBuy(context.rules, who, subject)
    if (spell)
      return buySpell(
        context,
        out,
        who,
        spell,
        set[index]?.points ?? adjusted(part, lostMonths(monthsLostBy(context, who, study.monthsLost))).value,
      )
    const lesson = { source, subject, quality, tags: typed.tags }
    newPower(context, out, who, lesson)
    advance(context, out, who, lesson, part, { ...study, xp: set[index]?.points })
  })
}

/** What a season gives when it has no other source of experience. */
export const expose = (
  context: Context,
  out: Outcome,
  who: Character,
  subjects: readonly string[],
  study: StudyOptions = {},
): void =>
  learnShares(
    context,
    out,
    who,
    {
      source: 'exposure',
      quality: [figure(context.rules, 'exposure', 'Exposure')],
      shares: subjects.map((subject) => ({ subject })),
    },
    study,
  )
