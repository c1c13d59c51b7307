import type { Download } from '#shared/contract/spec'

const TYPES = { pdf: 'application/pdf', md: 'text/markdown', json: 'application/json' }

/** File systems stop at 255 bytes, and a letter may take four. */
const LONGEST_NAME = 48

/** A name that any system takes as one plain file, whatever the GM has called her people. */
const fileName = (name: string, about: string): string => {
  const safe = name
    .replace(/[\p{C}\s<>:"/\\|?*]+/gu, ' ')
    .replace(/^[\s.-]+/, '')
    // Windows reads "Con.anything" as a device.
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)\s*\.\s*/i, '$1 ')
  return `${[...safe].slice(0, LONGEST_NAME).join('').trim() || 'Saga'}, ${about}`
}

/** `name` is the GM's own text and `about` is ours: "Aurelia, Spring 1221.pdf". */
export const download = (
  name: string,
  about: string,
  format: keyof typeof TYPES,
  content: string | Uint8Array,
): Download => ({
  name: `${fileName(name, about)}.${format}`,
  type: TYPES[format],
  base64: Buffer.from(content).toString('base64'),
})
