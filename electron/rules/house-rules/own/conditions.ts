import { z } from 'zod'
import type { RuledSituation } from '#rules/engine/modifier'
import type { State } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { keyOfTrait } from '#rules/game/characters/traits'
import { Activity } from '#shared/activities'
import { amount, choice, listedIn, pick, text, whole } from '#shared/fields'
import { TOTAL_NAMES } from '#shared/total-names'
import { folded, listed, plain, signed } from '#shared/words'
import { isFor, Whom, whomIn } from './whom'

const ACTIVITY_NAMES: Record<string, string> = Object.fromEntries(
  Activity.options.map((option) => [option.shape.kind.value, option.meta()?.title ?? '']),
)
const rare = { rare: true }

/** A change to a named total, and the conditions under which it counts. All of them must hold. */
export const OwnTerm = z.object({
  total: choice('Total', TOTAL_NAMES),
  add: amount('Add', -1000, 1000, { hint: 'Negative for a penalty' }).optional(),
  times: amount('Multiply by', 0, 100, { hint: 'Rounded up', rare: true }).optional(),
  min: amount('At least', -1000, 1000, rare).optional(),
  max: amount('At most', -1000, 1000, rare).optional(),
  subject: pick('subject', 'Only for this Art or Ability').optional(),
  activity: choice('Only in this activity', ACTIVITY_NAMES).optional(),
  book: pick('book', 'Only with this book', { hint: 'Or a copy of it' }).optional(),
  below: whole('Only with a score below', 0, 200).optional(),
  above: whole('Only with a score above', 0, 200).optional(),
  scoreIn: pick('subject', 'That score is in', {
    hint: 'Blank: whatever is studied or used',
    rare: true,
  }).optional(),
  place: listedIn('places', 'Only at this place', rare).optional(),
  tag: text('Only with this tag', {
    hint: 'A House, role, Virtue or Flaw of the person, or a word such as ritual, language or exposure',
    rare: true,
  }).optional(),
  ...Whom.shape,
})
export type OwnTerm = z.infer<typeof OwnTerm>

const among = (wanted: string | undefined, found: readonly (string | undefined)[]): boolean =>
  !wanted || found.some((one) => one !== undefined && folded(one) === folded(wanted))

export const applies = (term: OwnTerm, situation: RuledSituation, state: State): boolean => {
  const { who, subjects = [], tags = [], doing, rules } = situation
  const input: Record<string, unknown> = doing ?? {}
  const book = [input.book, input.text].find((id) => typeof id === 'string')
  const { place } = doing?.kind === 'roll' ? doing.values : input
  const scored = term.scoreIn ?? term.subject ?? subjects[0]
  const held = who && scored ? score(rules, who, scored) : NaN
  const trait = who && term.tag && keyOfTrait(rules, who, term.tag)
  return (
    isFor(term, who) &&
    among(term.subject, subjects) &&
    among(term.activity, [doing?.kind]) &&
    among(term.book, [book, state.books.get(book ?? '')?.copyOf]) &&
    (!term.place || place === term.place) &&
    (Boolean(trait) || among(term.tag, [...tags, who?.facts.house, who?.facts.role])) &&
    (term.below === undefined || held < term.below) &&
    (term.above === undefined || held > term.above)
  )
}

const given = (...parts: (string | false | undefined)[]): string[] => parts.flatMap((part) => part || [])

export const describe = (term: OwnTerm, state: State): string => {
  const { add, times, min, max, below, above } = term
  const scored = term.scoreIn ?? 'a score'
  const whom = whomIn(term, state)
  const change = given(
    add !== undefined && signed(add),
    times !== undefined && `× ${times}`,
    min !== undefined && `at least ${plain(min)}`,
    max !== undefined && `at most ${plain(max)}`,
  )
  const conditions = given(
    whom && `for ${whom}`,
    term.subject && `in ${term.subject}`,
    term.activity && `in a season of “${ACTIVITY_NAMES[term.activity]}”`,
    term.book && `with ${state.books.get(term.book)?.title ?? 'a book that is not in the library'}`,
    term.place && `at ${state.places.get(term.place)?.name ?? 'a place that is not known'}`,
    term.tag && `with the tag “${term.tag}”`,
    below !== undefined && `with ${scored} below ${below}`,
    above !== undefined && `with ${scored} above ${above}`,
  )
  return `${TOTAL_NAMES[term.total]}: ${[listed(change), ...conditions].join(', ')}.`
}
