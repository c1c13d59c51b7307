import { distance } from 'fastest-levenshtein'
import { folded } from '#shared/words'
import type { PageLine } from '../markup'
import { houseIn } from '../people'
import { type Block, findBlocks, isSheet } from '../statblock/blocks'
import { ritualDoubt, ritualIn } from '../statblock/ritual'
import { quoted } from '../tables/cells'
import type { Line } from '../text'
import { linesIn, type Section, titleCased } from './outline'

/** The people of a write-up. What it says of them in its prose is taken too, and is always put as a doubt. */

export interface Resident extends Block {
  section: Section
  /** As it is headed, before anything was made of it. */
  title: string
  magus: boolean
}

const OTHER_SHAPE = /\b(?:form|shape|heartbeast)\b/i

/** Puts right a word of a heading that a scan has misread, where the text has one just like it far more often. */
const speller = (sections: Section[]): ((name: string) => string) => {
  const counts = new Map<string, number>()
  for (const { text } of sections.flatMap(linesIn))
    for (const word of text.match(/\p{Lu}\p{Ll}{2,}/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1)
  const usual = [...counts].filter(([, times]) => times >= 3).sort((a, b) => b[1] - a[1])
  return (name) =>
    name.replace(/\p{Lu}\p{Ll}{2,}/gu, (word) => {
      if ((counts.get(word) ?? 0) > 2) return word
      const times = 3 * (counts.get(word) ?? 1)
      // A scan misreads the ornate first letter.
      return usual.find(([other, count]) => count >= times && other.slice(1) === word.slice(1))?.[0] ?? word
    })
}

const note = (block: Block, doubt: string): void =>
  void (block.doubt = [block.doubt, doubt].filter(Boolean).join(' '))

const firstName = ({ name }: Block): string => folded(name).split(' ')[0] ?? ''

/** The one of them whom some words name. */
export const namedIn = <One extends Block>(text: string, people: One[]): One | undefined => {
  const words = folded(text.replace(/['’]s?\b/g, '')).split(' ')
  return words.flatMap((word) => people.find((one) => firstName(one) === word) ?? [])[0]
}

/** The magus whose stat block is the last above a line. */
export const magusAbove = (line: number, people: Resident[]): Resident | undefined =>
  people.findLast((one) => one.magus && one.line <= line)

const houseOf = (resident: Resident, sections: Section[]): string | undefined =>
  [
    resident.name,
    ...sections
      .map(({ title }) => title)
      .filter((title) => folded(title).startsWith(`${firstName(resident)} `)),
  ]
    .map((title) => houseIn(title, (word, house) => house.length > 6 && distance(word, house) <= 2))
    .find(Boolean)

const giveRituals = (sections: Section[], people: Resident[]): void => {
  const magi = people.filter(({ magus }) => magus)
  const lines = sections.flatMap(linesIn)
  for (const [at, { line, text }] of lines.entries()) {
    if (!/longevity/i.test(text)) continue
    const found =
      ritualIn(text) ?? ritualIn(`${text} ${lines[at + 1]?.text ?? ''}`.slice(0, text.length + 40))
    const who = found && (namedIn(found.sentence, people) ?? magusAbove(line, magi))
    if (!who || who.facts?.longevity) continue
    who.facts = { ...who.facts, longevity: found.bonus }
    if (!/^longevity \w+:/i.test(text)) (who.doubts ??= []).push(ritualDoubt(line, found))
  }
  for (const magus of magi.filter(({ facts }) => !facts?.longevity)) {
    const age = parseInt(magus.sections.find(({ label }) => label === 'age')?.body ?? '')
    if (age > 35) note(magus, `No Longevity Ritual is found for ${magus.name}, who is ${age}.`)
  }
}

/** Each line as it stood, with the gaps between paragraphs. */
const asTyped = (lines: PageLine[], all: Line[]): Line[] =>
  lines.flatMap(({ line }) => [
    ...(all[line - 2]?.text.trim() ? [] : [{ line, text: '' }]),
    { line, text: all[line - 1]?.text ?? '' },
  ])

export const peopleIn = (
  sections: Section[],
  all: Line[],
): { people: Resident[]; read: Set<number>; shapes: Block[] } => {
  const spelt = speller(sections)
  const read = new Set<number>()
  const shapes: Block[] = []
  const people = sections.flatMap((section) => {
    const lines = linesIn(section)
    if (section.effect || !lines.some(({ text }) => /\b(?:Sta|Stm|Stamina|STA)\b/.test(text))) return []
    const blocks = findBlocks(asTyped(lines, all))?.blocks ?? []
    return blocks.filter(isSheet).flatMap((block): Resident[] => {
      if (OTHER_SHAPE.test(block.name)) {
        shapes.push(block)
        return []
      }
      const end = blocks[blocks.indexOf(block) + 1]?.line ?? Infinity
      for (const { line } of lines) if (line >= block.line && line < end) read.add(line)
      const title = titleCased(block.name).replace(/\bhouse\b/, 'House')
      const [name = '', role] = spelt(title).split(/, (.*)/)
      const magus = block.sections.some(({ label, body }) => label === 'arts' && /\d/.test(body))
      const resident = {
        ...block,
        name,
        title,
        section,
        magus,
        inWriteUp: true,
        facts: magus || !role ? {} : { role },
      }
      if (!title.startsWith(name))
        note(resident, `The heading ${quoted(block.name)} is read as ${name}, as the text spells it.`)
      return [resident]
    })
  })
  for (const one of people) {
    // A demon or a spirit has no seasons at the covenant.
    if (one.sections.some(({ label }) => label === 'might')) one.facts = { ...one.facts, offStage: true }
    if (one.magus) one.facts = { house: houseOf(one, sections) }
  }
  giveRituals(sections, people)
  return { people, read, shapes }
}
