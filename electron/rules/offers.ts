import { Activity } from '#shared/activities'
import type { Offer, Offers } from '#shared/views/seasons'
import { folded, matches } from '#shared/words'
import type { ActivityRule, Asking, Candidate } from './activities/activity'
import { ACTIVITIES } from './activities/index'
import { offeredKinds } from './activities/offered'
import { freeText } from './activities/other'
import { bookClashes } from './clashes'
import { Thrower } from './dice'
import { tryResolve } from './resolve'
import type { Moment } from './ruleset'
import { score } from './scores'
import { nameOf } from './state'

const MOST = 30

const assist = ({ state, who, text, others }: Asking): Candidate[] =>
  others.flatMap(({ id, activity }) =>
    'assistants' in activity && activity.who !== who.id && matches(nameOf(state, activity.who), text)
      ? [{ activity: { ...activity, assistants: [...new Set([...activity.assistants, who.id])] }, joins: id }]
      : [],
  )

const offeredRules = (moment: Moment): ActivityRule<Activity>[] =>
  offeredKinds(moment).map((kind) => ACTIVITIES[kind])

/** A taste of every kind of laboratory work. */
const anyLabWork = (asking: Asking): Candidate[] =>
  offeredRules(asking)
    .filter(({ tone }) => tone === 'lab')
    .flatMap(({ verbs }) => Object.values(verbs)[0]?.(asking).slice(-1) ?? [])

const verbsAt = (moment: Moment): [string, (asking: Asking) => Candidate[]][] => [
  ...offeredRules(moment).flatMap(({ verbs }) => Object.entries(verbs)),
  ['assist', assist],
  ['lab', anyLabWork],
]

/** One word for each way to fill a cell, without its synonyms. */
export const mainVerbs = (moment: Moment): string[] => [
  ...new Set(
    verbsAt(moment)
      .filter(([, offers], place, all) => all.findIndex(([, other]) => other === offers) === place)
      .map(([verb]) => verb)
      .sort(),
  ),
]

const weigh = (asking: Asking, { activity, joins, title, detail, incomplete = false }: Candidate): Offer => {
  const { who, state, rules, season, opens, others } = asking
  const { account } = tryResolve(activity, { state, rules, season, opens, id: 0, dice: new Thrower() })
  const line = account.lines.find((one) => one.who === who.id)
  const rest = others
    .filter((one) => one.id !== joins && one.activity.who !== who.id)
    .map((one) => one.activity)
  const warnings = [...account.warnings, ...(bookClashes(state, [activity, ...rest])[0] ?? [])]
  // A teacher chooses by what the pupil gains.
  const pupil = account.gains.find(
    (gain) => 'pupils' in activity && activity.who === who.id && gain.who !== who.id,
  )
  return {
    activity,
    title: title ?? line?.title ?? account.summary,
    detail: detail ?? (pupil ? '' : (line?.details.slice(0, -1).join(' · ') ?? '')),
    gain: incomplete ? null : (pupil ?? account.gains.find((gain) => gain.who === who.id) ?? null),
    warning: incomplete ? null : (warnings[0]?.text ?? null),
    joins: joins ?? null,
    incomplete,
    seasons: 1 + (account.seasonsLeft ?? 0),
  }
}

/** Sound choices come first, by what they give; a summa that teaches nothing comes last. */
const ranked = (offers: Offer[]): Offer[] => {
  const standing = ({ warning, gain, incomplete }: Offer): number =>
    incomplete ? 2 : gain?.xp === 0 ? 3 : warning ? 1 : 0
  return offers.toSorted((a, b) => standing(a) - standing(b) || (b.gain?.xp ?? 0) - (a.gain?.xp ?? 0))
}

/** What the words typed into a cell may mean: a verb or its start, then what it is about. */
export const offersFor = (asking: Asking): Offers => {
  const typed = asking.text.trim()
  const [, first = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(typed) ?? []
  const word = folded(first)
  const known = verbsAt(asking)
  const exact = known.filter(([verb]) => word === verb || word === `${verb}s`)
  const verbs = exact.length ? exact : known.filter(([verb]) => word && verb.startsWith(word))
  const chosen = [
    ...new Set(
      (verbs.length ? verbs : known.filter(([verb]) => ['read', 'practice'].includes(verb))).map(
        ([, offer]) => offer,
      ),
    ),
  ]
  const text = verbs.length ? rest : typed
  const found = chosen.flatMap((offer) =>
    ranked(
      offer({ ...asking, text })
        // Without a verb, only what is known to the saga is offered; anything else is free text.
        .filter(
          ({ activity }) =>
            verbs.length ||
            activity.kind === 'read' ||
            (activity.kind === 'practice' &&
              activity.shares.every(({ subject }) => asking.who.xp.has(subject))),
        )
        .filter(({ activity, incomplete }) => incomplete || Activity.safeParse(activity).success)
        .map((candidate) => weigh(asking, candidate)),
    ).slice(0, Math.ceil(MOST / chosen.length)),
  )
  const sound = verbs.length ? found : found.filter(({ warning }) => !warning)
  const fallback =
    typed && !found.some(({ activity }) => activity.kind === 'other')
      ? freeText({ who: asking.who, text: typed })
      : []
  const subjects = new Set(found.map(({ gain }) => gain?.subject))
  const [subject] = subjects
  const books = found.length > 0 && found.every(({ activity }) => activity.kind === 'read')
  return {
    heading:
      books && subject && subjects.size === 1
        ? `Best ${subject} books for ${asking.who.name} (${subject} ${score(asking.rules, asking.who, subject)})`
        : `${books ? 'Best books for' : 'For'} ${asking.who.name}`,
    offers: [...sound, ...fallback.map((candidate) => weigh(asking, candidate))],
  }
}
