import type { ActivityOf } from '#shared/activities'
import { isArt } from '#shared/arts'
import { isMastery } from '#shared/spell'
import type { Term } from '#shared/total'
import { matches } from '#shared/words'
import { isLanguage, isSupernatural } from '#rules/catalogue/abilities'
import { learnShares } from './learning'
import { figure, type Ruleset } from '#rules/engine/ruleset'
import { score } from '#rules/game/characters/scores'
import { type Character, characterIn } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import type { ActivityRule, CellQuery, Candidate } from '#rules/engine/rule'
import { subjectsFor, unfinished } from './subjects'

/** Practice, work and worship: seasons that need no book and no teacher. */

const practiceQuality = (
  rules: Ruleset,
  who: Character,
  subject: string,
  setting: ActivityOf<'practice'>['setting'],
): Term => {
  if (isMastery(subject)) return figure(rules, 'practiceWithFeedback', 'Practising a spell')
  if (setting === 'forced') return figure(rules, 'practiceWithFeedback', 'Practice with feedback')
  if (setting === 'natives' && isLanguage(subject) && score(rules, who, subject) < 5)
    return figure(rules, 'practiceAmongNatives', 'Practice among native speakers')
  return figure(rules, 'practice', 'Practice')
}

const freshPractice = ({ who, text }: CellQuery): Candidate[] =>
  subjectsFor(who, text, { arts: false }).flatMap((subject): Candidate[] => {
    const activity = { kind: 'practice' as const, who: who.id, shares: [{ subject }] }
    return [
      { activity: { ...activity, setting: 'alone' }, title: `Practise ${subject}` },
      ...(text && isLanguage(subject)
        ? [
            {
              activity: { ...activity, setting: 'natives' as const },
              title: `Practise ${subject} among native speakers`,
            },
          ]
        : []),
    ]
  })

const practiceOffers = (query: CellQuery): Candidate[] => [
  ...unfinished(query, 'practice'),
  ...freshPractice(query),
]

export const practice: ActivityRule<ActivityOf<'practice'>> = {
  tone: 'plain',
  free: true,
  verbs: { practice: practiceOffers, practise: practiceOffers },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    out.summary = `${who.name} practises`
    out.line(who, 'Practice')
    if (input.shares.some(({ subject }) => isArt(subject))) out.warn(who, 'An Art cannot be practised.')
    // A split season goes by the lowest of its qualities.
    const [lowest = figure(context.rules, 'practice', 'Practice')] = input.shares
      .map(({ subject }) => practiceQuality(context.rules, who, subject, input.setting))
      .sort((a, b) => a.value - b.value)
    const quality = input.quality === undefined ? lowest : term('Practice', input.quality, 'set by you')
    learnShares(context, out, who, { source: 'practice', quality: [quality], shares: input.shares }, input)
  },
}

const workOffers = ({ who, text }: CellQuery): Candidate[] =>
  subjectsFor(who, text, { arts: true }).map((subject) => ({
    activity: { kind: 'work', who: who.id, shares: [{ subject }] },
    title: `Work, with exposure to ${subject}`,
  }))

export const work: ActivityRule<ActivityOf<'work'>> = {
  tone: 'plain',
  free: false,
  verbs: { work: workOffers, exposure: workOffers },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    out.summary = `${who.name} works`
    out.line(who, 'Work')
    if (input.shares.length > 2) out.warn(who, 'Exposure goes to two subjects at most.')
    learnShares(
      context,
      out,
      who,
      { source: 'exposure', quality: [figure(context.rules, 'exposure', 'Exposure')], shares: input.shares },
      input,
    )
  },
}

const DEVOTIONS = ['Church Lore', 'Concentration', 'Music']

export const worship: ActivityRule<ActivityOf<'worship'>> = {
  tone: 'plain',
  free: true,
  verbs: {
    worship: ({ who, text }) =>
      DEVOTIONS.filter((subject) => matches(subject, text)).map((subject) => ({
        activity: { kind: 'worship', who: who.id, aura: 3, shares: [{ subject }] },
        title: `Worship, for ${subject}`,
        detail: 'In a Divine aura of 3',
      })),
  },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    out.summary = `${who.name} worships`
    out.line(who, 'Worship')
    for (const { subject } of input.shares)
      if (!DEVOTIONS.includes(subject) && !isSupernatural(subject))
        out.warn(who, `Worship does not teach ${subject}.`)
    learnShares(
      context,
      out,
      who,
      { source: 'worship', quality: [term('Divine aura', input.aura)], shares: input.shares },
      input,
    )
  },
}
