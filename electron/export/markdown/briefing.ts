import type { Briefing } from '#shared/contract/mending'
import type { Season } from '#shared/season'
import { heading, list, paragraphs, prose, section } from './text'

/** The page for a player who has been away. */
export const briefingMarkdown = ({ own, heard }: Briefing, label: (season: Season) => string): string =>
  paragraphs([
    section(
      'What changed',
      list(own.map(({ season, title, details }) => `${label(season)}: ${[title, ...details].join(' · ')}`)),
    ),
    section(
      'What was heard',
      list(heard.filter(({ title }) => !title).map(({ season, text }) => `${label(season)}: ${text}`)),
      ...heard.flatMap(({ season, title, text }) =>
        title ? [heading(3, `${label(season)}: ${title}`), prose(text)] : [],
      ),
    ),
  ]) || 'Nothing has happened since then.'
