import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Layout, Paper } from '#shared/contract/exports'
import { dateOf, type Imprint } from '../../imprint'
import type { Printed } from '../../printed'
import { dotted } from '../../sheet-words'
import { documentOf, pageOf, type Part } from '../document'
import { blocks } from './blocks'
import { brief, card } from './brief'
import { characteristics } from './characteristics'
import { condition } from './condition'
import { grimoire } from './grimoire'
import { head, portrayed } from './head'
import { notes } from './notes'
import { abilities, arts } from './scores'
import type { Section } from './section'
import { spells } from './spells'
import { traits } from './traits'
import { work } from './work'

const top = portrayed(head, characteristics)

/** A layout is a list of sections. What is wanted in every scene comes first. */
const LAYOUTS: Record<Layout, readonly Section[]> = {
  full: [top, traits, arts, abilities, condition, spells, blocks, work, notes],
  'one-page': [top, arts, brief],
  grimoire: [head, grimoire],
  grogs: [card],
}

export const sheetsDocument = (
  sheets: readonly Printed[],
  imprint: Imprint,
  paper: Paper,
  layout: Layout = 'full',
): TDocumentDefinitions => {
  const page = pageOf(paper)
  const parts = sheets.map((sheet): Part => ({
    name: sheet.name,
    caption: dotted([dateOf(sheet.season, imprint), imprint.saga]),
    content: LAYOUTS[layout].map((section) => section(sheet, page.width, imprint)),
  }))
  const [first, second] = parts
  const title = first && !second ? first.name : `The people of ${imprint.saga}`
  const together = first &&
    layout === 'grogs' && { ...first, name: title, content: parts.map((one) => one.content) }
  return {
    ...documentOf(title, together ? [together] : parts, page),
    images: Object.fromEntries(
      sheets.flatMap(({ id, portrait }) => (portrait ? [[id, `data:image/jpeg;base64,${portrait}`]] : [])),
    ),
  }
}
