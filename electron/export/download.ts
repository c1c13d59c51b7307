import type { Download } from '#shared/contract/spec'
import type { Pdf } from './pdf/render'

const TYPES = {
  pdf: 'application/pdf',
  md: 'text/markdown',
  html: 'text/html',
  txt: 'text/plain',
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  json: 'application/json',
  zip: 'application/zip',
}

/** File systems stop at 255 bytes, and a letter may take four. */
const LONGEST_NAME = 48

/** A name that any system takes as one plain file, whatever the GM has called her people. */
const fileName = (name: string): string => {
  const safe = name
    .replace(/[\p{C}\s<>:"/\\|?*]+/gu, ' ')
    .replace(/^[\s.-]+/, '')
    // Windows reads "Con.anything" as a device.
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)\s*\.\s*/i, '$1 ')
  return [...safe].slice(0, LONGEST_NAME).join('').trim() || 'Saga'
}

/** Gives each name a file or folder of its own, also where capitals do not count. */
export const uniqueNamer = (): ((name: string) => string) => {
  const taken = new Set<string>()
  return (name) => {
    const stem = fileName(name)
      .replace(/[. ]+$/, '')
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1_')
    let free = stem
    for (let count = 2; taken.has(free.toLowerCase()); count++) free = `${stem}-${count}`
    taken.add(free.toLowerCase())
    return free
  }
}

/** `name` is the GM's own text and `about` is ours: "Aurelia, Spring 1221.pdf". */
export const download = (
  name: string,
  about: string,
  format: keyof typeof TYPES,
  content: string | Uint8Array,
  unprintable: string[] = [],
): Download => ({
  name: `${fileName(name)}, ${about}.${format}`,
  type: TYPES[format],
  base64: Buffer.from(content).toString('base64'),
  ...(unprintable.length > 0 && { unprintable }),
})

export const pdfDownload = (name: string, about: string, { bytes, unprintable }: Pdf): Download =>
  download(name, about, 'pdf', bytes, unprintable)
