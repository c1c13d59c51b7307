import { z } from 'zod'
import { PlayerName } from '../topics/secrets'
import { choice, Id } from '../fields'
import { Year } from '../season'
import { at } from './people'
import { type Download, query } from './spec'

export const Paper = z.enum(['A4', 'Letter'])
export type Paper = z.infer<typeof Paper>

export const LAYOUT_NAMES = {
  full: 'Full sheet',
  'one-page': 'One page',
  grimoire: 'Grimoire',
  grogs: 'Several to a page',
} as const
export const Layout = choice('Layout', LAYOUT_NAMES)
export type Layout = z.infer<typeof Layout>

export const FORMAT_NAMES = {
  pdf: 'PDF',
  md: 'Markdown',
  html: 'Web page',
  txt: 'Plain text',
  csv: 'CSV',
  xlsx: 'Spreadsheet',
} as const
export const Format = choice('Format', FORMAT_NAMES)
export type Format = z.infer<typeof Format>

const PROSE = ['pdf', 'md', 'html'] as const
const TABLE = ['pdf', 'xlsx', 'csv', 'md', 'html'] as const

/** What can be handed out, with the formats that each comes in. The first is the usual one. */
export const HANDOUTS = {
  sheets: { name: 'Sheets', formats: PROSE },
  statblocks: { name: 'Stat blocks', formats: ['txt', 'md'] },
  covenant: { name: 'Covenant', formats: PROSE },
  library: { name: 'Library', formats: TABLE },
  vis: { name: 'Vis ledger', formats: TABLE },
  roster: { name: 'Roster', formats: TABLE },
  log: { name: 'Season log', formats: TABLE },
  chronicle: { name: 'Chronicle', formats: PROSE },
  report: { name: 'The year’s report', formats: PROSE },
} satisfies Record<string, { name: string; formats: readonly [Format, ...Format[]] }>
export type Handout = keyof typeof HANDOUTS
export const Handout = z.enum(Object.keys(HANDOUTS) as Handout[])

/** A file of a folder, by its path within it. */
export interface Page {
  path: string
  text: string
}

/** How much of a handout its preview has, where that is not all. */
export interface Excerpt {
  shown: number
  total: number
  of: 'sheets' | 'stat blocks' | 'rows'
}

/** A PDF is in base64. A web page is shown from the Markdown that it is made of. */
export type Preview = { excerpt?: Excerpt } & (
  | { pdf: string }
  | { markdown: string }
  | { text: string }
  | { headings: string[]; rows: (string | number)[][] }
)

const format = z.enum(PROSE).default('pdf')
const paper = Paper.default('A4')
const people = z.array(Id).min(1).optional()
const layout = Layout.default('full')
/** Whose copy it is. Without it, the GM's; with an empty name, one that any player may see. */
const player = PlayerName.optional()
/** Adds the GM's notes to the GM's own full sheets. */
const secrets = z.boolean().default(false)
const site = z.object({ player, at, format: z.enum(['html', 'md']).default('html') })
const handout = z.object({
  what: Handout,
  format: Format.optional(),
  player,
  at,
  from: Year.optional(),
  year: Year.optional(),
  people,
  paper,
  layout,
  secrets,
})

export const exports = {
  /** Without `people`, everyone living whom the layout suits. */
  'export.sheets': query<Download>()(z.object({ people, at, format, paper, layout, secrets, player })),
  /** `people` narrows sheets, stat blocks and the log; `from` the ledger, the log and the chronicle. */
  'export.handout': query<Download>()(handout),
  /** The same for the screen, cut to its `first` few sheets or rows, so that a large saga is shown as soon. */
  'export.preview': query<Preview>()(handout.extend({ first: z.int().min(1).optional() })),
  /** A zip with a folder for each player, or for the one named: their sheets, the library and the chronicle. */
  'export.packs': query<Download>()(z.object({ player, at, paper })),
  /** The whole saga as linked pages, and the same in a zip. */
  'export.pages': query<Page[]>()(site),
  'export.site': query<Download>()(site),
  /** The Seasons grid of a year. */
  'export.plan': query<Download>()(z.object({ year: Year, paper, player })),
  'export.yearReport': query<Download>()(z.object({ year: Year, format, paper, player })),
  /** The whole saga as JSON, without its Undo history. Importing it into an empty saga restores it. */
  'export.saga': query<Download>()(z.object({})),
}
