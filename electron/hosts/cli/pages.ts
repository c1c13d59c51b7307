import { existsSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Page } from '#shared/contract/exports'
import { makeFolder, writeDownload } from './files'

/** Names the pages last written to a folder. */
const MANIFEST = '.saga-keeper-pages'

/** Pages that are no longer wanted go first, or someone who has since become a secret would keep theirs. */
export const writePages = (folder: string, pages: readonly Page[], sagaPath: string): void => {
  const manifest = join(folder, MANIFEST)
  makeFolder(folder)
  const earlier = existsSync(manifest) ? readFileSync(manifest, 'utf8').split('\n') : []
  const wanted = new Set(pages.map(({ path }) => path))
  for (const name of earlier.filter((one) => /\.(html|md)$/.test(one) && !wanted.has(one)))
    rmSync(join(folder, basename(name)), { force: true })
  for (const { path, text } of [{ path: MANIFEST, text: pages.map(({ path }) => path).join('\n') }, ...pages])
    writeDownload(
      join(folder, path),
      { name: path, type: '', base64: Buffer.from(text).toString('base64') },
      sagaPath,
    )
}
