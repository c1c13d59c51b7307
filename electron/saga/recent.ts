import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

const Recent = z.array(z.object({ path: z.string(), name: z.string() }))
type Recent = z.infer<typeof Recent>

const MOST = 10

/** The list is a convenience: one that cannot be read is empty, and one that cannot be kept stops nothing. */
export const recentFiles = (home: string | undefined): Recent => {
  if (!home) return []
  try {
    return Recent.parse(JSON.parse(readFileSync(join(home, 'recent.json'), 'utf8'))).filter(({ path }) =>
      existsSync(path),
    )
  } catch {
    return []
  }
}

export const remember = (home: string | undefined, file: Recent[number]): void => {
  if (!home) return
  const files = [file, ...recentFiles(home).filter(({ path }) => path !== file.path)].slice(0, MOST)
  try {
    mkdirSync(home, { recursive: true })
    writeFileSync(join(home, 'recent.json'), JSON.stringify(files))
  } catch {
    return
  }
}
