import type { ActivityOf } from '#shared/activities'
import { folded } from '#shared/words'
import type { ActivityRule, CellQuery, Candidate } from '#rules/engine/rule'
import { unfinished } from '#rules/game/study/subjects'
import { writeBook, writingOffers } from '#rules/game/books/write'
import { score } from '#rules/game/characters/scores'
import { characterIn } from '#rules/engine/state'
import { requireEnigmas, WISDOM } from './befuddlement'

type Writing = ActivityOf<'writeEnigmas'>

const fresh = (query: CellQuery): Candidate[] => {
  const enigmas = score(query.rules, query.who, WISDOM)
  const text = query.text.replace(/^(an +)?enigma\w* */i, '')
  return (enigmas ? writingOffers({ ...query, text }, ['summa']) : []).flatMap(({ activity }) => {
    if (activity.kind !== 'write' || activity.subject === WISDOM) return []
    const { who, subject, language } = activity
    const title = `${query.who.name}’s riddles of ${subject}`
    return {
      activity: { kind: 'writeEnigmas' as const, who, title, subject, language, enigmas },
      title: `Write an Enigmatic summa on ${subject}`,
    }
  })
}

/** An ordinary summa, whose Enigmatic Quality is settled in its first season. */
export const writeEnigmas: ActivityRule<Writing> = {
  tone: 'books',
  free: true,
  verbs: { write: (query) => [...unfinished(query, 'writeEnigmas'), ...fresh(query)] },
  resolve(input, context, out) {
    requireEnigmas(context.state)
    const who = characterIn(context.state, input.who)
    const begun = who.projects.get(`summa ${folded(input.title)}`)?.resume as Partial<Writing> | undefined
    const enigmas = begun?.enigmas ?? input.enigmas
    const most = score(context.rules, who, WISDOM)
    out.line(who, `Write ${input.title}`).details.push(`Enigmatic Quality ${enigmas}`)
    if (enigmas > most) out.warn(who, `${who.name} can give a book an Enigmatic Quality of up to ${most}.`)
    writeBook({ ...input, kind: 'write', book: 'summa' }, context, out)
    for (const effect of out.effects) {
      const put = 'put' in effect ? effect.put : undefined
      if (put?.list === 'books' && put.value) put.value.enigmas = enigmas
      if (put?.list === 'projects' && put.value)
        put.value.resume = { ...(put.value.resume as object), kind: input.kind, enigmas }
    }
  },
}
