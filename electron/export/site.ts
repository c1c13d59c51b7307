import type { Page } from '#shared/contract/exports'
import { folded } from '#shared/words'
import { uniqueNamer } from './download'
import { htmlPage } from './html'
import { dateOf, type Imprint } from './imprint'
import { bookletMarkdown } from './markdown/booklet'
import { chronicleMarkdown, listingMarkdown, listingTable } from './markdown/lists'
import { reportMarkdown } from './markdown/report'
import { rulesMarkdown } from './markdown/rules'
import { sheetsMarkdown } from './markdown/sheet'
import { heading, link, paragraphs, section, text } from './markdown/text'
import type { Site } from './exportable'
import { dotted, standing } from './sheet-words'

interface SitePage {
  title: string
  path: string
  write: () => string
}

/** The whole saga as pages in one folder, since many wikis have no folders within it. */
export const pagesOf = (site: Site, imprint: Imprint, format: 'html' | 'md'): Page[] => {
  const { season } = site
  const free = uniqueNamer()
  const sitePage = (title: string, write: SitePage['write'], stem = title): SitePage => ({
    title,
    path: `${free(folded(stem).replaceAll(' ', '-') || 'page')}.${format}`,
    write,
  })
  const to = ({ title, path }: SitePage): string => link(title, path)
  const named = (cell: string): string => {
    const [page, namesake] = people.filter(({ title }) => title === cell)
    return page && !namesake ? to(page) : text(cell)
  }

  const index = sitePage(imprint.saga, () => contents(), 'index')
  const lists = [
    sitePage('Chronicle', () => chronicleMarkdown(site.chronicle, season, imprint, named)),
    sitePage('Covenant', () => bookletMarkdown(site.covenant, season, imprint)),
    sitePage('House rules', () =>
      paragraphs([
        heading(1, 'House rules'),
        rulesMarkdown(site.houseRules, season, (since) => dateOf(since, imprint)),
      ]),
    ),
    ...site.listings.map((one) => sitePage(one.title, () => listingMarkdown(one, season, imprint, named))),
  ]
  const years = site.years.map((one) =>
    sitePage(`${one.year}`, () => reportMarkdown(one, imprint), `year ${one.year}`),
  )
  const people = site.people.map(({ sheet, log }) => {
    const own = { ...log, headings: log.headings.slice(1), rows: log.rows.map((row) => row.slice(1)) }
    const write = (): string =>
      paragraphs([sheetsMarkdown([sheet], imprint).trimEnd(), section('Seasons', listingTable(own))])
    return { ...sitePage(sheet.name, write), standing: standing(sheet, imprint) }
  })
  const contents = (): string =>
    paragraphs([
      heading(1, imprint.saga),
      text(`As of ${dateOf(season, imprint)}`),
      section('People', people.map((one) => `- ${dotted([to(one), text(one.standing)])}`).join('\n')),
      section('Years', years.map(to).join(' · ')),
    ])

  const nav = [index, ...lists].map(to).join(' · ')
  return [index, ...lists, ...people, ...years].map(({ title, path, write }) => ({
    path,
    text:
      format === 'md'
        ? `${nav}\n\n${write().trimEnd()}\n`
        : htmlPage(dotted([title, path !== index.path && imprint.saga]), write(), nav),
  }))
}
