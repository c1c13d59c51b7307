import { OWN, type RuleView } from '#shared/contract/workshop'
import type { Season } from '#shared/season'
import { settingIn } from '#shared/settings-words'
import { list, paragraphs, section, text } from './text'

/** The rules in force in a season, by pack. */
export const rulesMarkdown = (
  rules: readonly RuleView[],
  at: Season,
  label: (season: Season) => string,
): string => {
  const inForce = rules.filter(({ on }) => on)
  const one = ({ title, summary, ours, fields, settings, history, pack }: RuleView): string => {
    const since = history.findLast(({ season }) => season <= at)?.season ?? at
    return paragraphs([
      `**${text(title)}** (since ${label(since)}). ${text(summary)}`,
      ours ? `Our reading: ${text(ours)}` : '',
      pack.id === OWN ? '' : list(fields.map((field) => `${field.label}: ${settingIn(field, settings)}`)),
    ])
  }
  const packs = [...new Map(inForce.map(({ pack }) => [pack.id, pack])).values()]
  return (
    paragraphs(
      packs.map(({ id, title, credit }) =>
        section(
          id === OWN ? 'The troupe’s own' : title,
          id === OWN ? '' : `*${text(credit)}*`,
          ...inForce.filter(({ pack }) => pack.id === id).map(one),
        ),
      ),
    ) || 'No house rule is in force: the saga goes by the book.'
  )
}
