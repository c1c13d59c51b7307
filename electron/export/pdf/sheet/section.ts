import type { Content } from 'pdfmake/interfaces'
import type { Imprint } from '../../imprint'
import type { Printed } from '../../printed'

/** One band of a sheet, at the width given. With nothing to show, it returns an empty list. */
export type Section = (sheet: Printed, width: number, imprint: Imprint) => Content
