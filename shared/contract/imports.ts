import { z } from 'zod'
import { app } from './spec'

/** A file's bytes, or pasted text. */
export const Source = z.union([
  z.object({ name: z.string().max(4096), base64: z.string() }),
  z.object({ name: z.string().max(4096), text: z.string() }),
])
export type Source = z.infer<typeof Source>

export interface ImportReport {
  /** One sentence for each source: what it was taken for, and what came of it. */
  summary: string[]
  warnings: string[]
}

const sources = z.object({ sources: z.array(Source).min(1).max(1000) })

export const imports = {
  /** The import, run and rolled back. */
  'import.preview': app<ImportReport>()(sources),
  'import.commit': app<ImportReport>()(sources),
}
