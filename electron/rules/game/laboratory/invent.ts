import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { newBookId } from '#rules/game/books/shelves'
import { canFollow } from '#rules/game/books/shorthand'
import { gatherQuirks, workOn } from '#rules/game/characters/projects'
import { artsOpened, scoreInUse } from '#rules/game/characters/scores'
import {
  blankSpell,
  describeSpell,
  learnSpell,
  reachesBeyondTouch,
  spellKey,
  textFor,
  typedSpell,
  withQuirksNoted,
} from '#rules/game/characters/spells'
import { magnitude } from '#rules/game/magic/arts'
import { unfinished } from '#rules/game/study/subjects'
import type { ActivityOf } from '#shared/activities'
import { formatArts, parseArts } from '#shared/arts'
import type { Book } from '#shared/book'
import { sumOf } from '#shared/collections'
import { Refusal } from '#shared/refusal'
import type { Spell } from '#shared/spell'
import { listed, matches } from '#shared/words'
import { spellFaults } from './design'
import { labMastery } from './lab-mastery'
import { labSeason } from './lab-season'
import { followingText, type LabTask, lowestTask, MAGIC_THEORY, SPELL_SPECIALITIES } from './lab-total'
import { advanceResearch, researchOf } from './research'

type Inventing = ActivityOf<'invent'>

/** One of the season's spells, with the Lab Text that it follows. */
interface Part {
  spell: Spell
  similar?: number
  text?: string
}

export const spellIn = (book: Book): Spell | undefined => {
  const arts = parseArts(book.subject)
  return book.kind === 'labText'
    ? (book.spell ?? (arts && book.level ? { name: book.title, ...arts, level: book.level } : undefined))
    : undefined
}

/** A new spell, typed as "Name CrIg 20" or left for the form. */
const fresh = ({ who, text }: CellQuery, experiment?: true): Candidate[] => {
  const typed = typedSpell(text)
  const spell = typed ?? blankSpell(text)
  const activity: Inventing = {
    kind: 'invent',
    who: who.id,
    spell,
    assistants: [],
    ...(experiment && { experiment }),
  }
  if (!artsOpened(who)) return []
  if (typed?.name) return [{ activity }]
  const verb = experiment ? 'experiment' : 'invent'
  return [
    {
      activity,
      title: experiment ? 'Experiment on a new spell…' : 'Invent a new spell…',
      detail: `Or type its name, Arts and level: “${verb} Cold Lamp CrIg 10”`,
      incomplete: true,
    },
  ]
}

/** Offers unfinished spells, the library's Lab Texts, and a new spell. */
const offers = (query: CellQuery): Candidate[] => {
  const { state, who, text } = query
  if (!artsOpened(who)) return []
  const texts = [...state.books].flatMap(([id, book]): Candidate[] => {
    const spell = spellIn(book)
    return spell && !who.spells.has(spellKey(spell)) && matches(`${spell.name} ${formatArts(spell)}`, text)
      ? [
          {
            activity: { kind: 'invent', who: who.id, spell, assistants: [], text: id },
            detail: `${formatArts(spell)} ${spell.level}, from its Lab Text`,
          },
        ]
      : []
  })
  return [...unfinished(query, 'invent'), ...texts.slice(0, 20), ...fresh(query)]
}

/** The Lab Total for inventing a spell, whether unaided, from a text or with a teacher. */
export const spellTask = (spell: Spell, ...tags: string[]): LabTask => ({
  ...spell,
  tags: ['inventing', ...(reachesBeyondTouch(spell) ? ['beyondTouch'] : []), ...tags],
  specialities: SPELL_SPECIALITIES,
})

const taskFor = (world: World, who: Character, part: Part, remaking = false): LabTask => {
  const { state, rules } = world
  const { tags, adjustments } = followingText(world, who, part.text ? bookIn(state, part.text) : undefined)
  return {
    ...spellTask(part.spell, ...tags),
    terms: [
      ...(part.similar ? [term(`Similar spell of level ${part.similar}`, magnitude(part.similar))] : []),
      ...labMastery(rules, who, part.spell, part.similar),
      ...(remaking ? [term('Remaking an experiment', scoreInUse(rules, who, MAGIC_THEORY).value)] : []),
    ],
    adjustments,
  }
}

const partsOf = ({ state }: World, input: Inventing): Part[] =>
  [input, ...(input.also ?? [])].map(
    ({ text, similar, spell = text ? spellIn(bookIn(state, text)) : undefined }) => {
      if (!spell) throw new Refusal('Give each further spell a Lab Text, or its name, Arts and level.')
      return { spell, similar, text }
    },
  )

const faultsOf = ({ state, rules }: World, who: Character, first: Spell, { spell, text }: Part): string[] => {
  const book = text ? bookIn(state, text) : undefined
  const taught = book && spellIn(book)
  return [
    ...(book ? [] : spellFaults(rules, spell, spell.level)),
    (spell.technique !== first.technique || spell.form !== first.form) &&
      'The spells of one season must share their Technique and Form.',
    book &&
      (taught?.level !== spell.level || taught.technique !== spell.technique || taught.form !== spell.form) &&
      `${book.title} is not a Lab Text for ${describeSpell(spell)}.`,
    text &&
      book &&
      !canFollow(state, who, text, book) &&
      `${book.title} is in its author’s shorthand. Decode it, or have it written up.`,
  ].filter((fault) => typeof fault === 'string')
}

const finish = (context: Context, out: Outcome, who: Character, parts: Part[], quirks: string[]): void => {
  parts.forEach(({ spell: designed, text }, place) => {
    const spell = withQuirksNoted(designed, quirks)
    learnSpell(context, out, who, spell)
    out.news.push(`${who.name} ${text ? 'learned' : 'invented'} ${describeSpell(spell)}.`)
    const key = newBookId(context, place)
    if (!text) out.register({ list: 'books', key, value: textFor(who, spell) })
  })
  out.line(who).details.push(parts.every(({ text }) => text) ? 'Finished' : 'Finished · Lab Text written')
}

export const invent: ActivityRule<Inventing> = {
  tone: 'lab',
  free: true,
  verbs: { invent: offers, experiment: (query) => fresh(query, true) },
  books: (input) => [input, ...(input.also ?? [])].flatMap(({ text }) => text ?? []),
  resolve(input, context, out) {
    const { spell, text, similar, also, remaking, inspired, experiment, risk, research } = input
    const who = characterIn(context.state, input.who)
    const parts = partsOf(context, input)
    const names = listed(parts.map((part) => part.spell.name))
    const levels = (some: Part[]): number => sumOf(some, (part) => part.spell.level)
    const [level, unaided] = [levels(parts), levels(parts.filter((part) => !part.text))]
    const task = lowestTask(
      context,
      who,
      parts.map((part) => taskFor(context, who, part, remaking)),
    )
    // An insight's effect is an ordinary experiment, which needs no Discovery to count.
    const work = inspired ? { ...input, experiment: true, research: undefined } : input
    const known = !remaking && !research && parts.find((part) => who.spells.has(spellKey(part.spell)))
    // A lucky die may finish the work before its last planned season, which then runs no risk.
    const withoutRisk = known && { experiment: false, risk: undefined }
    out.summary = `${who.name} works on ${names}`
    labSeason(context, out, { ...work, ...withoutRisk }, `Invent ${names}`, task, (_, lab, newQuirks) => {
      if (known) return out.warn(who, `${who.name} already knows ${known.spell.name}.`)
      for (const fault of parts.flatMap((part) => faultsOf(context, who, spell, part))) out.warn(who, fault)
      // A Lab Text needs a total equal to the level; unaided, only what exceeds the level counts.
      const pace = unaided ? lab.value - level : lab.value >= level ? level : 0
      if (pace <= 0)
        out.warn(who, `Lab Total ${lab.value} must ${unaided ? 'exceed' : 'reach'} the level, ${level}.`)
      const key = `spell ${parts.map((part) => spellKey(part.spell)).join(' + ')}`
      const { realmLore, names: namesOfPower, nameHiding, rote, inPlaceOfTheory } = input
      const mysteries = { realmLore, names: namesOfPower, nameHiding, rote, inPlaceOfTheory }
      const again = {
        ...mysteries,
        spell,
        text,
        similar,
        also,
        remaking,
        inspired,
        experiment,
        risk,
        research,
      }
      const project = {
        label: `Inventing ${listed(parts.map((part) => describeSpell(part.spell)))}`,
        needed: unaided || level,
        resume: { kind: 'invent' as const, who: who.id, ...again, assistants: [] },
      }
      const { finished } = workOn(out, who, key, project, pace)
      const quirks = gatherQuirks(out, who, key, newQuirks, finished)
      if (!finished) return
      finish(context, out, who, parts, quirks)
      if (!inspired) return
      if (!research) return out.warn(who, 'Name the research that the insight belongs to.')
      const sought = researchOf(context, who, research)
      if (!sought.insights) out.warn(who, `${who.name} has no unused insight toward ${sought.title}.`)
      advanceResearch(
        out,
        who,
        { ...sought, insights: Math.max(0, sought.insights - 1) },
        magnitude(spell.level),
      )
    })
  },
}
