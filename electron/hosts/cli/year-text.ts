import type { Faces } from '#shared/dice'
import type { YearEndPreview } from '#shared/views/year-end'
import { table } from './output'

interface AgingRoll {
  name: string
  faces: Faces
  die: number
  total: number
  crisis: boolean
  result: string
}

export const agingRolls = ({ items }: YearEndPreview): AgingRoll[] =>
  items.flatMap(({ name, skipped, dice, account: { aging, lines } }) =>
    aging && !skipped
      ? {
          name,
          faces: dice.aging ?? [],
          die: aging.die,
          total: aging.total.value,
          crisis: aging.crisis !== null,
          result: lines[0]?.details.join('; ') ?? '',
        }
      : [],
  )

/** The page to read aloud, and under it whatever else closed the year, and the aging rolls. */
export const yearText = (outcome: YearEndPreview): string => {
  const { year, stories, sections } = outcome.report
  const rolls = agingRolls(outcome).map(({ name, die, total, result }) => [name, die, total, result])
  const untold = outcome.items
    .filter(({ closes, skipped, account }) => closes && !skipped && !account.aging && !account.news.length)
    .map(({ account }) => account.summary)
  return [
    `The year ${year}`,
    ...stories.map(({ title, story }) => `${title}\n${story}`.trim()),
    ...sections.map(({ title, sentences }) => [title, ...sentences].join('\n  ')),
    ...(untold.length ? [['Also entered', ...untold].join('\n  ')] : []),
    ...(rolls.length ? [table([['Aging', 'Die', 'Total', 'Result'], ...rolls])] : []),
  ].join('\n\n')
}
