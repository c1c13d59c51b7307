import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { keepNote, readNote } from './notes'

const Recent = z.array(z.object({ path: z.string(), name: z.string() }))
type Recent = z.infer<typeof Recent>

const MOST = 10

export const recentFiles = (home: string): Recent =>
  (readNote(join(home, 'recent.json'), Recent) ?? []).filter(({ path }) => existsSync(path))

export const remember = (home: string, file: Recent[number]): void =>
  keepNote(
    join(home, 'recent.json'),
    [file, ...recentFiles(home).filter(({ path }) => path !== file.path)].slice(0, MOST),
  )
