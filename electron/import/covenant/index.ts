import type { Found } from '../found'
import { linesIn as linesOfTable } from '../lists/index'
import { quoted } from '../tables/cells'
import type { Line } from '../text'
import { devicesIn, familiarsIn, namelessEffects } from './enchantments'
import { peopleIn } from './people'
import { isLabFigures, labsIn } from './labs'
import { LAB_TITLE, linesIn, outlineOf, titleCased } from './outline'
import { resourcesIn } from './resources'
import { AURA, standingIn, TAGGED } from './standing'

/** What a scan leaves of a table of figures. */
const withoutTex = ({ line, text }: Line): Line => ({
  line,
  text: text.includes('\\begin{')
    ? text.replace(/\\(?:begin|end)\{\w+\}(?:\{\w+\})?|\\text\w\w|\\\\|[${}&]/g, '').trim()
    : text,
})

const MARKS =
  /boons?\b|hooks?\b|aura|refinement|familiar|talisman|library|laborator|\bvis (?:so|st)|lab texts/i

/**
 * A page that holds a covenant, or stat blocks with more than prose between them. Undefined for any other. Of a
 * neighbour only the people are entered, off stage, and a list of the books. Whatever is not entered is kept for the GM alone.
 */
export const writeUpIn = (
  name: string,
  page: string,
  lines: Line[],
  neighbour: boolean,
): Found | undefined => {
  if (!MARKS.test(page) && !lines.some(({ text }) => MARKS.test(text))) return undefined
  const all = lines.map(withoutTex)
  const outline = outlineOf(all, page)
  const { people, read, shapes } = peopleIn(outline, all)
  const sections = outline.map((section) => ({
    ...section,
    lines: section.lines.filter(({ line }) => !read.has(line)),
  }))
  const texts = sections.flatMap(({ lines }) => lines.map(({ text }) => text))
  const covenant =
    texts.some(
      (text) =>
        TAGGED.test(text) ||
        /^(?:\w+ )?(?:boons|hooks):/i.test(text) ||
        (text.length < 300 && AURA.test(text)),
    ) || sections.some(({ topic }) => topic === 'boons')
  const familiars = familiarsIn(people)
  const [labs, devices] = [labsIn(sections, people), devicesIn(outline, people)]
  const besides =
    people.length &&
    sections.some(({ topic, title }) => (topic && topic !== 'people') || LAB_TITLE.test(title))
  if (
    !covenant &&
    !besides &&
    !familiars.length &&
    !(people.length && devices.length) &&
    !texts.some(isLabFigures)
  )
    return undefined

  const title = titleCased(
    outline.find(({ heading }) => all[(heading?.line ?? 0) - 1]?.text.startsWith('# '))?.title ?? '',
  ).split(':')[0]
  const standing = neighbour ? { drafts: [], doubts: [] } : standingIn(sections)
  const resources = resourcesIn(name, sections, all)
  const tables = resources.tables.filter(({ kind }) => !neighbour || kind === 'library')
  const drafts = [
    ...standing.drafts,
    ...familiars,
    ...(neighbour ? devices.filter(({ isTalisman }) => isTalisman) : [...labs, ...devices]),
  ]
  if (neighbour)
    for (const one of people) one.facts = { role: title && `Of ${title}`, ...one.facts, offStage: true }
  const taken = new Set([
    ...read,
    ...tables.flatMap(linesOfTable),
    ...drafts.filter(({ sort }) => sort === 'boon').map(({ line }) => line),
  ])
  return {
    covenant: covenant ? (title ?? '') : undefined,
    blocks: people,
    tables: tables.sort((a, b) => a.line - b.line),
    drafts,
    doubts: [
      ...standing.doubts,
      ...resources.bookDoubts,
      ...(neighbour ? [] : resources.visDoubts),
      ...(neighbour ? [] : namelessEffects(sections)),
      ...shapes.map(({ line, name }) => ({
        line,
        text: `${quoted(name)} is taken for another shape of someone, and is kept as a note.`,
      })),
    ],
    unread: outline
      .flatMap(linesIn)
      .filter(({ line }) => !taken.has(line))
      .map(({ line, text }) => ({ line, text, secret: true })),
  }
}
