import { DiceRoller } from '#rules/engine/dice'
import { tryResolve } from '#rules/engine/resolve'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { nameOf } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { freeText } from '#rules/game/study/other'
import { Activity } from '#shared/activities'
import type { Offer, Offers } from '#shared/views/seasons'
import { folded, matches } from '#shared/words'
import { bookClashes } from './clashes'
import { offeredKinds } from './offered-kinds'

const MOST = 30

const assist = ({ state, who, text, others }: CellQuery): Candidate[] =>
  others.flatMap(({ id, activity }) =>
    'assistants' in activity && activity.who !== who.id && matches(nameOf(state, activity.who), text)
      ? [{ activity: { ...activity, assistants: [...new Set([...activity.assistants, who.id])] }, joins: id }]
      : [],
  )

const offeredRules = (world: World): ActivityRule<Activity>[] =>
  offeredKinds(world).map((kind) => world.rules.game.activities[kind])

/** A taste of every kind of laboratory work. */
const anyLabWork = (query: CellQuery): Candidate[] =>
  offeredRules(query)
    .filter(({ tone }) => tone === 'lab')
    .flatMap(({ verbs }) => Object.values(verbs)[0]?.(query).slice(-1) ?? [])

const verbsAt = (world: World): [string, (query: CellQuery) => Candidate[]][] => [
  ...offeredRules(world).flatMap(({ verbs }) => Object.entries(verbs)),
  ['assist', assist],
  ['lab', anyLabWork],
]

/** One word for each way to fill a cell, without its synonyms. */
export const mainVerbs = (world: World): string[] => [
  ...new Set(
    verbsAt(world)
      .filter(([, offers], place, all) => all.findIndex(([, other]) => other === offers) === place)
      .map(([verb]) => verb)
      .sort(),
  ),
]

const previewOffer = (
  query: CellQuery,
  { activity, joins, title, detail, incomplete = false }: Candidate,
): Offer => {
  const { who, state, rules, season, opens, others } = query
  const { account } = tryResolve(activity, { state, rules, season, opens, id: 0, dice: new DiceRoller() })
  const line = account.lines.find((one) => one.who === who.id)
  const rest = others
    .filter((one) => one.id !== joins && one.activity.who !== who.id)
    .map((one) => one.activity)
  const warnings = [...account.warnings, ...(bookClashes(query, [activity, ...rest])[0] ?? [])]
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
export const offersFor = (query: CellQuery): Offers => {
  const typed = query.text.trim()
  const [, first = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(typed) ?? []
  const word = folded(first)
  const known = verbsAt(query)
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
      offer({ ...query, text })
        // Without a verb, only what is known to the saga is offered; anything else is free text.
        .filter(
          ({ activity }) =>
            verbs.length ||
            activity.kind === 'read' ||
            (activity.kind === 'practice' &&
              activity.shares.every(({ subject }) => query.who.xp.has(subject))),
        )
        .filter(({ activity, incomplete }) => incomplete || Activity.safeParse(activity).success)
        .map((candidate) => previewOffer(query, candidate)),
    ).slice(0, Math.ceil(MOST / chosen.length)),
  )
  const sound = verbs.length ? found : found.filter(({ warning }) => !warning)
  const fallback =
    typed && !found.some(({ activity }) => activity.kind === 'other')
      ? freeText({ who: query.who, text: typed })
      : []
  const subjects = new Set(found.map(({ gain }) => gain?.subject))
  const [subject] = subjects
  const books = found.length > 0 && found.every(({ activity }) => activity.kind === 'read')
  return {
    heading:
      books && subject && subjects.size === 1
        ? `Best ${subject} books for ${query.who.name} (${subject} ${score(query.rules, query.who, subject)})`
        : `${books ? 'Best books for' : 'For'} ${query.who.name}`,
    offers: [...sound, ...fallback.map((candidate) => previewOffer(query, candidate))],
  }
}
