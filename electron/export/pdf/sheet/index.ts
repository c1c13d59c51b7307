import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Layout, Paper } from '#shared/contract/exports'
import { dateOf, type Imprint } from '../../imprint'
import type { PrintedSheet } from '../../printed-sheet'
import { dotted } from '../../sheet-words'
import { documentOf, pageOf, type Part } from '../document'
import { pagesIn } from '../render'
import { abridged } from './abridge'
import { blocks } from './blocks'
import { artsRow, brief, card, SMALLEST_TYPE } from './brief'
import { briefCharacteristics, characteristics } from './characteristics'
import { condition } from './condition'
import { grimoire } from './grimoire'
import { head, withPortrait } from './head'
import { notes } from './notes'
import { abilities, arts } from './scores'
import type { Section } from './section'
import { spells } from './spells'
import { groups, pairs, rolls } from './totals'
import { traits } from './traits'
import { work } from './work'

/** A layout is a list of sections. What is wanted in every scene comes first. */
const LAYOUTS: Record<Layout, readonly Section[]> = {
  full: [
    withPortrait(head, characteristics),
    traits,
    arts,
    abilities,
    condition,
    pairs,
    spells,
    blocks,
    groups,
    work,
    notes,
  ],
  'one-page': [withPortrait(head, briefCharacteristics), artsRow, pairs, brief],
  grimoire: [head, pairs, rolls, grimoire],
  grogs: [card],
}

const laidOut = (
  sheets: readonly PrintedSheet[],
  imprint: Imprint,
  paper: Paper,
  layout: Layout,
): TDocumentDefinitions => {
  const page = { ...pageOf(paper), smallestType: layout === 'one-page' ? SMALLEST_TYPE : 0 }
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

export const sheetsDocument = async (
  sheets: readonly PrintedSheet[],
  imprint: Imprint,
  paper: Paper,
  layout: Layout = 'full',
): Promise<TDocumentDefinitions> => {
  const fits = async (sheet: PrintedSheet): Promise<boolean> =>
    (await pagesIn(laidOut([sheet], imprint, paper, layout))) === 1
  const fitted: PrintedSheet[] = []
  for (const sheet of sheets) fitted.push(layout === 'one-page' ? await abridged(sheet, fits) : sheet)
  return laidOut(fitted, imprint, paper, layout)
}
