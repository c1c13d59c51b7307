import { strToU8, zipSync } from 'fflate'
import type { Paper } from '#shared/contract/exports'
import { uniqueNamer } from './download'
import type { Imprint } from './imprint'
import { exportAs } from './index'
import type { PlayerPack, Site } from './exportable'
import { pagesOf } from './site'

/** A folder for each player, with each thing to print and as text for a wiki. */
export const packsZip = async (
  packs: readonly [PlayerPack, Imprint][],
  paper: Paper,
): Promise<{ zip: Uint8Array; unprintable: string[] }> => {
  const files: Record<string, Uint8Array> = {}
  const lost = new Set<string>()
  const free = uniqueNamer()
  for (const [{ player, exportables }, imprint] of packs) {
    const folder = free(player || 'All players')
    for (const exportable of exportables)
      for (const format of ['pdf', 'md'] as const) {
        const { name, base64, unprintable = [] } = await exportAs(exportable, imprint, { format, paper })
        files[`${folder}/${name}`] = Buffer.from(base64, 'base64')
        for (const word of unprintable) lost.add(word)
      }
  }
  return { zip: zipSync(files), unprintable: [...lost] }
}

export const siteZip = (site: Site, imprint: Imprint, format: 'html' | 'md'): Uint8Array =>
  zipSync(Object.fromEntries(pagesOf(site, imprint, format).map(({ path, text }) => [path, strToU8(text)])))
