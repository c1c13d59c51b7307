import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

/** A folder that lasts as long as the test file. */
export const temporaryFolder = () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'saga-hosts-')))
  afterAll(() => rmSync(folder, { recursive: true }))
  return folder
}
