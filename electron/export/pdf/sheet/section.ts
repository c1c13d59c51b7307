import type { Content } from 'pdfmake/interfaces'
import type { Imprint } from '../../imprint'
import type { PrintedSheet } from '../../printed-sheet'

/** One band of a sheet, at the width given. With nothing to show, it returns an empty list. */
export type Section = (sheet: PrintedSheet, width: number, imprint: Imprint) => Content
