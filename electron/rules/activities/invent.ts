import type { ActivityOf } from '#shared/activities'
import { formatArts, parseArts } from '#shared/arts'
import type { Book } from '#shared/book'
import type { Spell } from '#shared/spell'
import { capitalised, matches } from '#shared/words'
import { labSeason } from '../laboratory'
import { magnitude } from '../magic'
import { workOn } from '../projects'
import { artsOpened } from '../scores'
import { describeSpell, learnSpell, reachesBeyondTouch, spellKey, typedSpell } from '../spells'
import { bookIn } from '../state'
import { adjustmentsTo, term } from '../total'
import type { ActivityRule, Asking, Candidate } from './activity'
import { unfinished } from './subjects'

export const spellIn = (book: Book): Spell | undefined => {
  const arts = parseArts(book.subject)
  return book.kind === 'labText'
    ? (book.spell ?? (arts && book.level ? { name: book.title, ...arts, level: book.level } : undefined))
    : undefined
}

/** Offers unfinished spells, the library's Lab Texts, and a new spell typed as "Name CrIg 20". */
const offers = (asking: Asking): Candidate[] => {
  const { state, who, text } = asking
  if (!artsOpened(who)) return []
  const inventing = (spell: Spell): ActivityOf<'invent'> => ({
    kind: 'invent',
    who: who.id,
    spell,
    assistants: [],
  })
  const texts = [...state.books].flatMap(([id, book]): Candidate[] => {
    const spell = spellIn(book)
    return spell && !who.spells.has(spellKey(spell)) && matches(`${spell.name} ${formatArts(spell)}`, text)
      ? [
          {
            activity: { ...inventing(spell), text: id },
            detail: `${formatArts(spell)} ${spell.level}, from its Lab Text`,
          },
        ]
      : []
  })
  const typed = typedSpell(text)
  const fresh: Candidate = typed?.name
    ? { activity: inventing(typed) }
    : {
        activity: inventing(
          typed ?? { name: capitalised(text), technique: 'Creo', form: 'Animal', requisites: [], level: 10 },
        ),
        title: 'Invent a new spell…',
        detail: 'Or type its name, Arts and level: “invent Cold Lamp CrIg 10”',
        incomplete: true,
      }
  return [...unfinished(asking, 'invent'), ...texts.slice(0, 20), fresh]
}

export const invent: ActivityRule<ActivityOf<'invent'>> = {
  tone: 'lab',
  free: true,
  verbs: { invent: offers },
  books: (input) => (input.text ? [input.text] : []),
  resolve(input, context, out) {
    const { spell } = input
    const { state, rules } = context
    const text = input.text ? bookIn(state, input.text) : undefined
    const author = text?.authorId === input.who ? undefined : state.characters.get(text?.authorId ?? '')
    const task = {
      ...spell,
      tags: [
        'inventing',
        ...(reachesBeyondTouch(spell) ? ['beyondTouch'] : []),
        ...(text ? ['labText'] : []),
        ...(text && text.authorId !== input.who ? ['othersText'] : []),
      ],
      specialities: ['inventing spells', 'spells'],
      terms: input.similar ? [term(`Similar spell of level ${input.similar}`, magnitude(input.similar))] : [],
      adjustments: author ? adjustmentsTo(rules, 'pupilAdvancement', { who: author }) : [],
    }
    labSeason(context, out, input, `Invent ${spell.name}`, task, (who, lab) => {
      const named = describeSpell(spell)
      if (who.spells.has(spellKey(spell))) return out.warn(who, `${who.name} already knows ${spell.name}.`)
      // A Lab Text needs a total equal to the level; unaided, only what exceeds the level counts.
      const pace = text ? (lab.value >= spell.level ? spell.level : 0) : lab.value - spell.level
      if (pace <= 0)
        out.warn(who, `Lab Total ${lab.value} must ${text ? 'reach' : 'exceed'} the level, ${spell.level}.`)
      const resume = { kind: 'invent' as const, who: who.id, spell, similar: input.similar, assistants: [] }
      if (
        !workOn(
          out,
          who,
          `spell ${spellKey(spell)}`,
          { label: `Inventing ${named}`, needed: spell.level, resume },
          pace,
        ).finished
      )
        return
      learnSpell(context, out, who, spell)
      out.news.push(`${who.name} ${text ? 'learned' : 'invented'} ${named}.`)
      out.line(who).details.push(text ? 'Finished' : 'Finished · Lab Text written')
      if (text) return
      const subject = `${spell.technique} ${spell.form}`
      out.register({
        list: 'books',
        key: `b${context.id}`,
        value: {
          title: spell.name,
          kind: 'labText',
          subject,
          level: spell.level,
          author: who.name,
          language: 'Latin',
          copies: 1,
          authorId: who.id,
          spell,
        },
      })
    })
    out.summary = `${state.characters.get(input.who)?.name} works on ${spell.name}`
  },
}
