import { mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { z } from 'zod'
import { writeWhole } from '#db/write-whole'

/** Small files of the app's own. They are conveniences: one that cannot be read or kept stops nothing. */

export const readNote = <Schema extends z.ZodType>(
  path: string,
  schema: Schema,
): z.output<Schema> | undefined => {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return undefined
  }
}

export const keepNote = (path: string, note: unknown): void => {
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeWhole(path, JSON.stringify(note), { flush: false })
  } catch {
    return
  }
}
