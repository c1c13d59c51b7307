import { isSupernatural } from '#rules/catalogue/abilities'
import type { ActivityRule } from '#rules/engine/rule'
import type { Ruleset } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn, tidy } from '#rules/engine/state'
import { bonusOf, reckon } from '#rules/engine/total'
import { monthsLostBy } from '#rules/game/characters/lost-time'
import { workOn } from '#rules/game/characters/projects'
import { score } from '#rules/game/characters/scores'
import { expose, lostMonths } from '#rules/game/study/learning'
import { unfinished } from '#rules/game/study/subjects'
import type { ActivityOf } from '#shared/activities'
import { isArt, REALMS } from '#shared/arts'
import { type Book, describeBook, holdsSpell } from '#shared/book'
import { withFields } from '#shared/edits'
import { numberAt } from '#shared/made'
import { listed, matches } from '#shared/words'
import { labTextLevels } from './shorthand'
import { copyingPace, SCRIBE, summaPoints, textOf } from './writing'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** What else a scribe lacks to copy a book without corrupting it. */
    copyingNeeds?(world: World, scribe: Character, book: Book): string | undefined
  }
}

const LORES = REALMS.map((realm) => (realm === 'Divine' ? 'Dominion Lore' : `${realm} Lore`))

/** What this scribe lacks to copy a book without corrupting it. */
const lacking = (
  rules: Ruleset,
  scribe: Character,
  { language, subject, kind }: Book,
): string | undefined => {
  const has = (ability: string): boolean => score(rules, scribe, ability) >= 1
  const letters = rules.procedures.illiteracy(rules, scribe, language, 'copy')
  if (letters) return letters
  if ((isArt(subject) || subject === 'Parma Magica' || kind === 'labText') && !has('Magic Theory'))
    return 'Magic Theory 1'
  if (isSupernatural(subject) && ![subject, ...LORES].some(has)) return `${subject} or its realm’s Lore`
  return undefined
}

/** What a book owes to its materials and its binding does not pass to a copy. */
const copiedQuality = ({ quality = 0, resonance = 0, florilegium = 0 }: Book): number =>
  quality - resonance - florilegium

export const copy: ActivityRule<ActivityOf<'copy'>> = {
  tone: 'books',
  free: false,
  verbs: {
    copy: (query) => [
      ...unfinished(query, 'copy'),
      ...[...query.state.books]
        .filter(
          ([id, book]) =>
            matches(`${book.title} ${book.subject}`, query.text) && !query.who.projects.has(`copy ${id}`),
        )
        .slice(0, 20)
        .map(([id, book]) => ({
          activity: { kind: 'copy' as const, who: query.who.id, books: [id] },
          detail: `${book.subject} · ${describeBook(book)}`,
        })),
    ],
  },
  books: (input) => [...new Set(input.books)],
  resolve(input, context, out) {
    const { state, rules } = context
    const scribe = characterIn(state, input.who)
    const books = input.books.map((id) => ({ id, book: bookIn(state, id) }))
    const titles = listed([...new Set(books.map(({ book }) => book.title))])
    const line = out.line(scribe, `Copy ${titles}`)
    out.summary = `${scribe.name} copies ${titles}`
    const lost = monthsLostBy(context, scribe, input.monthsLost)
    const haste = input.quickly ? 3 : 1
    const pace = reckon(rules, 'copyingPoints', copyingPace(rules, scribe), { who: scribe }, [
      ...bonusOf(input),
      { label: 'Copying quickly', times: haste },
      ...lostMonths(lost),
    ])
    if (books.some(({ book }) => book.kind === 'summa')) line.totals.push(pace)
    const months = 3 - lost
    // Each kind of book has its own measure; what one leaves of the season goes to the next.
    let left = 1
    books.forEach(({ id, book }, index) => {
      if (book.specimens)
        return out.warn(scribe, `${book.title} is a collection of realia, and cannot be copied.`)
      const [needed, rate] =
        book.kind === 'summa'
          ? [summaPoints(book.subject, book.level ?? 1), pace.value]
          : holdsSpell(book)
            ? [book.level ?? 1, (months / 3) * labTextLevels(context, scribe, 'copying').value]
            : [3, months * haste]
      const points = Math.floor(tidy(rate * left))
      if (points <= 0)
        return out.warn(
          scribe,
          rate > 0
            ? `No time is left for ${book.title}.`
            : `${scribe.name} makes no headway with ${book.title}.`,
        )
      const lacks =
        rules.variants.map((one) => one.copyingNeeds?.(context, scribe, book)).find(Boolean) ??
        lacking(rules, scribe, book)
      if (lacks) out.warn(scribe, `Without ${lacks}, the copy of ${book.title} is corrupt.`)
      const key = `copy ${id}`
      const before = scribe.projects.get(key)
      const quality = lacks
        ? 0
        : Math.max(0, Math.min(before?.quality ?? Infinity, copiedQuality(book) - (input.quickly ? 1 : 0)))
      const resume = { kind: 'copy' as const, who: scribe.id, books: [id], quickly: input.quickly }
      const project = workOn(
        out,
        scribe,
        key,
        { label: `Copying ${book.title}`, needed, quality, resume },
        points,
      )
      left = project.finished ? left - (needed - (before?.points ?? 0)) / rate : 0
      if (!project.finished) return
      // The copy of a borrowed book is not the lender's, and is bound by itself.
      const text = withFields(book, {
        lender: null,
        volume: null,
        resonance: null,
        florilegium: null,
        clarifiedIn: null,
      })
      const made: Book = {
        ...text,
        copies: 1,
        copyOf: textOf(id, book),
        notes: `${lacks ? 'A corrupt copy' : 'Copied'} by ${scribe.name}.`,
      }
      out.register({
        list: 'books',
        key: `b${context.id}.${numberAt(input, 'books', index)}`,
        value: book.quality === undefined && !lacks ? made : { ...made, quality },
      })
      line.details.push(books.length > 1 ? `${book.title} finished` : 'Finished')
      out.news.push(`${scribe.name} finished a copy of ${book.title}.`)
    })
    expose(context, out, scribe, input.exposure?.length ? input.exposure : [SCRIBE], {
      monthsLost: input.monthsLost,
      xp: input.xp,
    })
  },
}
