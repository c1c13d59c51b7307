import type { Style } from 'pdfmake/interfaces'

/** Oxblood prints as near black, and nothing is told by colour alone. */
export const COLOUR = { ink: '#1f1a16', accent: '#7a231b', soft: '#5c554e', rule: '#bdb6ad', wash: '#f1ede6' }

export const BODY: Style = { fontSize: 8.5, color: COLOUR.ink }
export const SMALL: Style = { fontSize: 7, color: COLOUR.soft }
export const ASIDE: Style = { fontSize: 7.5, color: COLOUR.soft, italics: true }
export const HEADING: Style = { fontSize: 10, color: COLOUR.accent, bold: true }

export const HAIRLINE = 0.35
export const RULE = 0.8
/** Between columns, and above a section. */
export const GUTTER = 16
export const SPACE = 9
