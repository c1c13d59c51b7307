import { capitalised } from '#shared/words'
import { SPELL_FIGURES } from '../lists/books'
import { amountsIn } from '../lists/pawns'
import { pageLine, type PageLine } from '../markup'
import { isTitle, isTitleCase, type Part, partsOf } from '../parts'
import { pageHeadLines } from '../statblock/blocks'
import { labelNamed } from '../statblock/labels'
import type { Line } from '../text'

/** A covenant's write-up as parts, each under the topic that was last named in a heading. */

const TOPICS = {
  boons: /^(?:covenant |major |minor )?(?:boons|hooks)\b/i,
  people:
    /^(?:notable |the |other )?(?:magi|companions|grogs|covenfolk|specialists|servants|turb|inhabitants|members)\b/i,
  labs: /^(?:the )?(?:laboratories|labs|sancta)$/i,
  devices: /^(?:enchanted|magic(?:al)?) (?:devices|items)\b/i,
  library:
    /^(?:the |covenant |hermetic |mundane )*(?:library|books|summae|tractatus|lab(?:oratory)? texts|casting tablets)\b/i,
  sources: /^(?:vis (?:sources|income)|sources of vis)\b/i,
  stocks: /^(?:raw )?vis(?: (?:stocks?|stores?|reserves?)\b|$)/i,
  money: /^(?:covenant )?(?:.inances|wealth|treasury|money|income|sources of income)\b/i,
}
export type Topic = keyof typeof TOPICS

export interface Section extends Part {
  topic?: Topic
  /** It describes one spell or effect, and its title is that one's name. */
  effect: boolean
}

const topicOf = (title: string): Topic | undefined =>
  (Object.keys(TOPICS) as Topic[]).find((topic) => TOPICS[topic].test(title))

export const LAB_TITLE =
  /^(?:(.+?)['’]s? (?:laboratory|lab|sanctum)|(?:the )?(?:laboratory|lab)(?:(?: of|:) (.+))?|(?:the )?(?:guest|spare) (?:laborator(?:y|ies)|labs?))$/i
const OWN_TITLE = /\b(?:familiar|talisman|story seeds?|(?:new|modified) spells|form|heartbeast)\b/i
const PARAMETERS = /^(?:Pen\b|R ?:)|\bPen:? ?[+−–-]?\d/

/** Whether a line is the name of a spell or an effect, which its figures and its Range or Penetration follow. */
const namesEffect = (lines: PageLine[], at: number): boolean => {
  const [own = '', next = '', after = ''] = lines.slice(at, at + 3).map(({ text }) => text)
  const [here, below] = [SPELL_FIGURES.exec(own), SPELL_FIGURES.exec(next)]
  if (own.length > 100 || (own.includes('+') && !/\bPen\b/.test(own))) return false
  if (here)
    return here.index > 2 && !own.includes(`(${here[0]}`) && [own, next].some((text) => PARAMETERS.test(text))
  return below?.index === 0 && [next, after].some((text) => PARAMETERS.test(text))
}

/** A running head, or "(Cont'd)", stands in the middle of a text and opens nothing. */
const withoutInterruptions = (lines: PageLine[]): PageLine[] => {
  const times = new Map<string, number>()
  for (const { text } of lines.filter(({ heading }) => heading)) times.set(text, (times.get(text) ?? 0) + 1)
  const running = new Set(
    lines.flatMap(({ text, heading }, at) =>
      heading &&
      (times.get(text) ?? 0) > 1 &&
      !topicOf(text) &&
      /^[\p{Ll}\d+]/u.test(lines[at + 1]?.text ?? '')
        ? text
        : [],
    ),
  )
  return lines.filter(({ text }) => !running.has(text) && !/\(cont(?:['’]d|inued)\.?\)$/i.test(text))
}

export const outlineOf = (all: Line[], page: string): Section[] => {
  const lines = withoutInterruptions(all.map(pageLine).filter(({ text }) => text))
  const effects = new Set(lines.filter((_, at) => namesEffect(lines, at)))
  const marked = lines.filter(({ heading }) => heading).length > 2
  const plain = new Set(
    lines.filter(({ text, bullet }, at) => {
      const [title, next = ''] = [text.replace(/:$/, ''), lines[at + 1]?.text]
      if (marked || bullet || !isTitle(text) || title.includes(':')) return false
      const named = topicOf(title) || LAB_TITLE.test(title) || OWN_TITLE.test(title)
      const leads = amountsIn(next)?.label === '' || (next.length > 80 && !/\d/.test(next))
      return isTitleCase(title) ? named || leads : named && title.split(' ').length <= 3
    }),
  )
  const pageHeads = pageHeadLines(all)
  const opens = (line: PageLine): boolean => {
    if (pageHeads.has(line.line)) return false
    const title = line.text.replace(/:$/, '')
    return (
      effects.has(line) ||
      ((line.heading || plain.has(line)) && (!labelNamed(title) || (line.heading && !!topicOf(title))))
    )
  }
  let topic: Topic | undefined
  return partsOf(lines, opens).map((cut) => {
    const part = cut.heading ? cut : { ...cut, title: page }
    const effect = !!part.heading && effects.has(part.heading)
    topic = (!effect && topicOf(part.title)) || topic
    return { ...part, topic, effect }
  })
}

export const linesIn = ({ heading, lines }: Part): PageLine[] => (heading ? [heading, ...lines] : lines)

export const textOf = ({ lines }: Part): string => lines.map(({ text }) => text).join(' ')

/** "THE MASTER'S CHART" as "The Master's Chart". */
export const titleCased = (title: string): string =>
  /\p{Ll}/u.test(title)
    ? title
    : title
        .toLowerCase()
        .replace(/(?<![\p{L}'’])\p{L}+/gu, (word, at: number) =>
          at && /^(?:a|an|of|the|ex|de|and|in|on)$/.test(word) ? word : capitalised(word),
        )
