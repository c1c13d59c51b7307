import { z } from 'zod'
import type { ActivityRule, EventRule } from '#rules/engine/rule'
import { bookIn } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import { capacityOf } from '#rules/game/enchanting/devices'
import { toMagi } from '#rules/game/enchanting/offering'
import { payVis } from '#rules/game/enchanting/payment'
import { plainSeason } from '#rules/game/enchanting/work'
import type { ActivityOf } from '#shared/activities'
import { isArt } from '#shared/arts'
import { type Book, describeBook, holdsSpell } from '#shared/book'
import { COVENANT } from '#shared/covenant'
import { withFields } from '#shared/edits'
import { formatSeason } from '#shared/season'
import { isMastery } from '#shared/spell'
import { RESONANCES } from '#shared/topics/covenants-library'
import { matches } from '#shared/words'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'
import { FIFTH_ONLY, improve, isHermetic } from './books'

const TITLE = 'Resonances'
const FROM_MATERIALS = { purchased: 1, story: 2 }
const LEAST_ART = 15
/** Clarifying takes this many seasons, divided by the aura. */
const SEASONS = 4 * 12
/** As an item, a book has a material of 2 and a size of 4. */
const AS_AN_ITEM = [{ material: 'leather', size: 'large' }] as const

/** Why resonance can do nothing for a book, if it cannot. */
const whyNoResonance = (book: Book): string | undefined => {
  if (holdsSpell(book) || book.specimens || !isHermetic(book))
    return 'Only a summa or tractatus on an Art or an Arcane Ability gains by resonance.'
  return book.glossed || book.florilegium
    ? `${book.title} has its resonance from a ${book.glossed ? 'gloss' : 'florilegium'}, and gains no more.`
    : undefined
}

/** The part of its resonance that a finished clarification gave. */
const clarity = ({ resonance = 0, clarifiedIn }: Book, season: number): number =>
  Number(
    resonance > FROM_MATERIALS.story || (clarifiedIn !== undefined && clarifiedIn < season && resonance > 0),
  )

export const bookResonance: EventRule<'bookResonance'> = ({ book: id, materials, source }, context, out) => {
  requireRule(context.state, RESONANCES, TITLE)
  const book = bookIn(context.state, id)
  const { resonance = 0, title, notes } = book
  const gain = FROM_MATERIALS[source] + clarity(book, context.season) - resonance
  const obstacle = whyNoResonance(book) ?? (gain > 0 ? undefined : `${title} already has materials as good.`)
  out.summary = `${title} is given resonant materials: ${materials} (Quality +${obstacle ? 0 : gain})`
  if (obstacle) return out.warn(null, obstacle)
  improve(context, out, id, gain, {
    resonance: resonance + gain,
    notes: [notes, materials].filter(Boolean).join('\n\n'),
  })
}

const unclarifiable = (book: Book): string | undefined => {
  if (book.clarifiedIn !== undefined || (book.resonance ?? 0) > FROM_MATERIALS.story)
    return `${book.title} has been opened for clarifying already.`
  return (
    whyNoResonance(book) ?? (book.resonance ? undefined : `${book.title} needs resonant materials first.`)
  )
}

export const clarify: ActivityRule<ActivityOf<'clarify'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    clarify: toMagi(({ state, who, text }) =>
      [...state.books]
        .filter(([, book]) => !unclarifiable(book) && matches(`${book.title} ${book.subject}`, text))
        .map(([book]) => ({
          activity: { kind: 'clarify', who: who.id, book, store: COVENANT, assistants: [] },
        })),
    ),
  },
  books: ({ book }) => [book],
  resolve(input, context, out) {
    const { state, rules, season, opens } = context
    requireRule(state, RESONANCES, TITLE)
    const book = bookIn(state, input.book)
    const { realm, aura } = state.covenant
    plainSeason(context, out, input, `Clarify ${book.title}`, (who) => {
      out.summary = `${who.name} opens ${book.title} for clarifying`
      const least = isArt(book.subject) ? LEAST_ART : isMastery(book.subject) ? 1 : LEAST_ART / 3
      const obstacle =
        unclarifiable(book) ??
        (score(rules, who, book.subject) < least
          ? `Clarifying it takes ${book.subject} ${least}.`
          : undefined) ??
        (realm === 'Magic' && aura > 0 ? undefined : 'A book is clarified only in a Magic aura.')
      if (obstacle) return out.warn(who, obstacle)
      const pawns = capacityOf(rules, who, AS_AN_ITEM, 'highest').value
      payVis(context, out, who, input, total('Pawns of vis', [term('To open a book', pawns)]), ['Vim'])
      const clarifiedIn = season + Math.ceil(SEASONS / aura)
      improve(context, out, input.book, 0, { clarifiedIn })
      out.line(who).details.push(`Clear by the end of ${formatSeason(clarifiedIn, opens)}`)
    })
    out.summary ||= `${book.title} is not clarified`
  },
}

export const resonances = houseRule({
  id: 'resonances',
  title: TITLE,
  summary: `A book on an Art or an Arcane Ability gains 1 Quality from resonant materials that are purchased, or 2 from those won in a story. A magus with ${LEAST_ART} in the Art can then open it for enchantment, and after 12 ÷ aura years it is clarified and gains 1 more.`,
  ours: `Giving a book its materials takes no season. To clarify a book on an Arcane Ability takes a score of ${LEAST_ART / 3}. The years go by the aura in which it is opened, and it can be read meanwhile. A copy has none of its original’s resonance.`,
  settings: z.object({}),
  notIn: FIFTH_ONLY,
  example: {
    of: 'A summa on Aquam of Quality 10 is bound in eel skin and set with pearls',
    shows(sandbox, on) {
      const book = sandbox.book({ subject: 'Aquam', level: 12, quality: 10 })
      if (on) sandbox.play({ kind: 'bookResonance', book, materials: 'Eel skin and pearls' })
      return describeBook(bookIn(sandbox.state, book))
    },
  },
  workings: () => ({
    everySeason({ state, season }, out) {
      for (const [key, book] of state.books) {
        if (book.clarifiedIn !== season) continue
        const { quality = 0, resonance = 0 } = book
        out.register({
          list: 'books',
          key,
          value: withFields(book, { quality: quality + 1, resonance: resonance + 1 }),
        })
        out.news.push(`${book.title} was clarified, to Quality ${quality + 1}.`)
      }
      out.summary = out.news.join(' ').slice(0, -1)
    },
    bookPage: ({ season, opens }, id, book) => ({
      facts: [
        ...(book.resonance ? [{ label: 'Resonance', value: `+${book.resonance}` }] : []),
        ...(book.clarifiedIn === undefined
          ? []
          : [
              {
                label: book.clarifiedIn < season ? 'Clarified' : 'Clarified by the end of',
                value: formatSeason(book.clarifiedIn, opens),
              },
            ]),
      ],
      actions:
        whyNoResonance(book) || (book.resonance ?? 0) - clarity(book, season) >= FROM_MATERIALS.story
          ? []
          : [{ label: 'Add resonant materials', event: { kind: 'bookResonance', book: id } }],
    }),
  }),
})
