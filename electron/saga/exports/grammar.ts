import { createRequire } from 'node:module'
import type nlp from 'compromise/two'
import type { Found } from '../timeline/name-finder'

/** Tells by its neighbours whether a word is used as a common word: "the council will meet", but not "they saw will". */

let tagger: typeof nlp | undefined

/** How many characters on each side are enough to tell a word's part of speech. */
const CONTEXT = 40

interface Tagged {
  word: string
  is(...tags: string[]): boolean
}

/** The word between two places with its neighbours in the same clause, which `after` lists without adverbs. */
const neighboursOf = (
  text: string,
  from: number,
  to: number,
): Record<'before' | 'after', Tagged[]> & Tagged => {
  tagger ??= createRequire(import.meta.url)('compromise/two') as typeof nlp
  const lead = /[\p{L}'’ ]*$/u.exec(text.slice(Math.max(0, from - CONTEXT), from))?.[0] ?? ''
  const rest = /^[\p{L}'’ ]*/u.exec(text.slice(to, to + CONTEXT))?.[0] ?? ''
  const words = tagger(lead + text.slice(from, to).toLowerCase() + rest)
    .docs.flat()
    .filter((term) => term.text)
    .map(({ normal, tags }): Tagged => ({ word: normal, is: (...any) => any.some((tag) => tags?.has(tag)) }))
  const place = lead.match(/\S+/g)?.length ?? 0
  return {
    ...(words[place] ?? { word: '', is: () => false }),
    before: words.slice(0, place).reverse(),
    after: words.slice(place + 1).filter((one) => !one.is('Adverb') || one.is('Negative')),
  }
}

const ARTICLE = /^(the|an?|his|its|my|our|your|their|no|any|some|every|each)$/
const SUBJECT = /^(i|we|they|he|she|who)$/
const QUESTION = /^(Will|May) (the|an?|this|that|I|you|he|she|it|we|they|there|any\w*)\b[^.!?\n]{0,300}\?/

/** Where grammar leaves it open, the answer is no, and so the GM is asked. */
export const isCommonWord = (text: string, { from, to, mayBeCommon }: Found<unknown>): boolean => {
  const written = text.slice(from, to)
  if (!mayBeCommon) return false
  if (/\s/.test(written)) return /^(the|an?) \S+$/i.test(written)
  if (written !== written.toLowerCase()) return QUESTION.test(text.slice(from, from + 400))
  const {
    is,
    before: [last, lastButOne],
    after: [next],
  } = neighboursOf(text, from, to)
  if (last && (ARTICLE.test(last.word) || SUBJECT.test(last.word))) return true
  if (is('Modal'))
    return Boolean(next?.is('Infinitive', 'Negative') ?? last?.is('Pronoun')) && last?.word !== 'to'
  if (is('Adjective')) return Boolean(next?.is('Noun') || (last?.is('Copula', 'Adverb') && !next?.is('Verb')))
  if (is('Verb')) return Boolean(next?.is('Determiner') || last?.is('Noun', 'Modal'))
  // "A good fletcher" and "the sun rose", but not "his brother peter".
  return (
    ARTICLE.test(lastButOne?.word ?? '') &&
    Boolean(last?.is('Adjective') || !(is('Person') || next?.is('Verb')))
  )
}
