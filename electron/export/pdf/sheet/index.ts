import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import type { Sheet } from '#shared/views/sheet'
import { dateOf, type Imprint } from '../../imprint'
import { dotted } from '../../sheet-words'
import { documentOf, pageOf } from '../document'
import { blocks } from './blocks'
import { characteristics } from './characteristics'
import { condition } from './condition'
import { head } from './head'
import { notes } from './notes'
import { abilities, arts } from './scores'
import type { Section } from './section'
import { spells } from './spells'
import { traits } from './traits'
import { work } from './work'

/** A layout is a list of sections. What is wanted in every scene comes first. */
const FULL: readonly Section[] = [
  head,
  characteristics,
  traits,
  arts,
  abilities,
  condition,
  spells,
  blocks,
  work,
  notes,
]

export const sheetsDocument = (
  sheets: readonly Sheet[],
  imprint: Imprint,
  paper: Paper,
): TDocumentDefinitions => {
  const page = pageOf(paper)
  const parts = sheets.map((sheet) => ({
    name: sheet.name,
    caption: dotted([dateOf(sheet.season, imprint), imprint.saga]),
    content: FULL.map((section) => section(sheet, page.width, imprint)),
  }))
  const [first, second] = sheets
  return documentOf(first && !second ? first.name : `The people of ${imprint.saga}`, parts, page)
}
