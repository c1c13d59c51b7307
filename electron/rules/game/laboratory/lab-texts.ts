import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import { bookIn, characterIn, nameOf } from '#rules/engine/state'
import { adjusted, bonusOf } from '#rules/engine/total'
import { canFollow, inShorthand, labTextLevels, levelDecoded, understand } from '#rules/game/books/shorthand'
import { FLUENCY, textOf } from '#rules/game/books/writing'
import { workOn } from '#rules/game/characters/projects'
import { othersWith } from '#rules/game/characters/roster'
import { artsOpened, score } from '#rules/game/characters/scores'
import { knownSpell, textFor } from '#rules/game/characters/spells'
import type { ActivityOf } from '#shared/activities'
import { parseArts } from '#shared/arts'
import type { Book } from '#shared/book'
import { numberAt } from '#shared/made'
import { Refusal } from '#shared/refusal'
import { masteryOf } from '#shared/spell'
import { counted, listed, matches } from '#shared/words'
import { labExposure, labSeason } from './lab-season'

const shorthandFor = ({ state, who, text }: CellQuery, readable: boolean): [string, Book][] =>
  [...state.books].filter(
    ([id, book]) =>
      inShorthand(state, id, book) &&
      canFollow(state, who, id, book) === readable &&
      matches(`${book.title} ${book.author ?? ''} lab texts`, text),
  )

/** As many of the texts that she can read as fit in the season, and then the form. */
const writeUps = (query: CellQuery): Candidate[] => {
  const { who } = query
  const activity: ActivityOf<'writeUp'> = {
    kind: 'writeUp',
    who: who.id,
    texts: [],
    spells: [],
    tablets: [],
    assistants: [],
    language: 'Latin',
  }
  let left = labTextLevels(query, who, 'writing').value
  const texts = shorthandFor(query, true)
    .filter(([, { level = 1 }]) => (left -= level) >= 0)
    .map(([id]) => id)
  return [
    ...(texts.length ? [{ activity: { ...activity, texts } }] : []),
    ...(artsOpened(who)
      ? [{ activity, title: 'Write up Lab Texts or casting tablets…', detail: '', incomplete: true }]
      : []),
  ]
}

export const writeUp: ActivityRule<ActivityOf<'writeUp'>> = {
  tone: 'lab',
  free: true,
  verbs: { writeup: writeUps },
  books: (input) => [...new Set(input.texts)],
  resolve(input, context, out) {
    const { state, rules } = context
    const { language } = input
    const who = characterIn(state, input.who)
    const line = out.line(who, 'Write up Lab Texts')
    const pool = adjusted(labTextLevels(context, who, 'writing', language), bonusOf(input))
    line.totals.push(pool)
    if (score(rules, who, language) < FLUENCY.copy) out.warn(who, `That takes ${language} ${FLUENCY.copy}.`)
    const written: string[] = []
    let used = 0
    const fits = ({ title, level = 1 }: Book): boolean => {
      const room = used + level <= pool.value
      if (!room) out.warn(who, `No time is left for ${title}.`)
      else {
        used += level
        written.push(title)
      }
      return room
    }
    for (const id of new Set(input.texts)) {
      const book = bookIn(state, id)
      if (!inShorthand(state, id, book)) out.warn(who, `${book.title} is already written out.`)
      else if (!canFollow(state, who, id, book)) out.warn(who, `${who.name} must decode ${book.title} first.`)
      else if (fits(book)) out.register({ list: 'shorthand', key: textOf(id, book), value: null })
    }
    const fresh = [
      ...input.spells.map((name) => [name, 'labText'] as const),
      ...input.tablets.map((name) => [name, 'tablet'] as const),
    ]
    fresh.forEach(([name, kind], place) => {
      const spell = knownSpell(who, name)
      if (!spell) return out.warn(who, `${who.name} does not know ${name}.`)
      if (kind === 'tablet' && score(rules, who, masteryOf(spell.name)) < 1)
        out.warn(who, `A casting tablet takes mastery of ${spell.name}.`)
      const value = { ...textFor(who, spell, kind), language }
      if (fits(value))
        out.register({ list: 'books', key: `b${context.id}.${numberAt(input, 'books', place)}`, value })
    })
    for (const pupil of othersWith(state, who, input.assistants)) {
      const level = Math.max(pool.value, pupil.decoded.get(who.id) ?? 0)
      out.line(pupil, `Learn ${who.name}’s shorthand`).details.push(`Reads it up to level ${level}`)
      out.hold(pupil, { list: 'decoded', key: who.id, value: level })
      labExposure(context, out, pupil, {})
    }
    out.summary = `${who.name} writes up ${listed(written) || 'nothing'}`
    line.details.push(`${counted(written.length, 'text')} · ${used} of ${counted(pool.value, 'level')}`)
    if (written.length) out.news.push(`${who.name} wrote up ${listed(written)} for others to use.`)
    labExposure(context, out, who, input)
  },
}

export const decode: ActivityRule<ActivityOf<'decode'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    decode: (query) =>
      (artsOpened(query.who) ? shorthandFor(query, false) : [])
        .slice(0, 20)
        .map(([text]) => ({ activity: { kind: 'decode', who: query.who.id, text, assistants: [] } })),
  },
  books: (input) => [input.text],
  resolve(input, context, out) {
    const { state } = context
    const { text } = input
    const book = bookIn(state, text)
    const arts = book.spell ?? parseArts(book.subject)
    if (!arts) throw new Refusal(`Give ${book.title} its Arts as its subject, such as CrIg, in the library.`)
    const { technique, form, requisites } = arts
    const task = { technique, form, requisites, tags: ['decoding'], specialities: ['lab texts'] }
    out.summary = `${nameOf(state, input.who)} decodes ${book.title}`
    labSeason(context, out, input, `Decode ${book.title}`, task, (who, lab) => {
      if (canFollow(state, who, text, book))
        return out.warn(who, `${who.name} can already follow ${book.title}.`)
      const key = `decode ${text}`
      // What is known of the author's abbreviations gives a start.
      const start = who.projects.has(key) ? 0 : levelDecoded(who, text, book)
      const resume = { kind: 'decode' as const, who: who.id, text, assistants: [] }
      const needed = book.level ?? 1
      const project = workOn(
        out,
        who,
        key,
        { label: `Decoding ${book.title}`, needed, resume },
        start + lab.value,
      )
      if (!project.finished) {
        if (lab.value > 0) out.seasonsLeft = Math.ceil((needed - project.points) / lab.value)
        return
      }
      understand(out, who, text, book)
      out.line(who).details.push(`Reads this shorthand up to level ${needed}`)
    })
  },
}
