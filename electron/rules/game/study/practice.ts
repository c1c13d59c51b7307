import { isLanguage } from '#rules/catalogue/abilities'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import { figure, type Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import type { ActivityOf } from '#shared/activities'
import { isArt } from '#shared/arts'
import { isMastery } from '#shared/spell'
import type { Term } from '#shared/total'
import { learnShares } from './learning'
import { subjectsFor, unfinished } from './subjects'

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
