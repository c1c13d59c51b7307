import type { Content } from 'pdfmake/interfaces'
import type { Sheet } from '#shared/views/sheet'
import type { Imprint } from '../../imprint'

/** One band of a sheet, at the width given. With nothing to show, it returns an empty list. */
export type Section = (sheet: Sheet, width: number, imprint: Imprint) => Content
