import { Unzip, UnzipInflate } from 'fflate'
import { IMPORT_LIMITS, type SourceFile } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { checkSize, figure, MEGABYTE } from '../text'

export type Bytes = Extract<SourceFile, { base64: string }>

export const isZip = (source: SourceFile): source is Bytes =>
  'base64' in source && source.base64.startsWith('UEsDB')

/** Small enough that no one piece can unfold far past the limit. */
const PIECE = 8192
const MOST_PARTS = 20 * IMPORT_LIMITS.files

/** The wanted files of a zip. What comes out is counted, since a zip can lie about its sizes. */
export const unzipped = ({ name, base64 }: Bytes, wanted: (path: string) => boolean): Map<string, Buffer> => {
  const bytes = Buffer.from(base64, 'base64')
  checkSize(name, bytes.length, IMPORT_LIMITS.documentMegabytes)
  const parts = new Map<string, Uint8Array[]>()
  let size = 0
  const zip = new Unzip((file) => {
    if (!wanted(file.name)) return
    if (parts.size >= MOST_PARTS)
      throw new Refusal(`${name} is over the limit of ${figure(IMPORT_LIMITS.files)} files.`)
    const pieces: Uint8Array[] = []
    parts.set(file.name, pieces)
    file.ondata = (error, piece) => {
      if (error) throw error
      pieces.push(piece)
      size += piece.length
      if (size > IMPORT_LIMITS.unfoldedMegabytes * MEGABYTE)
        throw new Refusal(`${name} unfolds to more than the limit of ${IMPORT_LIMITS.unfoldedMegabytes} MB.`)
    }
    file.start()
  })
  zip.register(UnzipInflate)
  try {
    for (let at = 0; at < bytes.length; at += PIECE)
      zip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length)
  } catch (cause) {
    throw cause instanceof Refusal
      ? cause
      : new Refusal(`${name} is a damaged file, or was cut short. Save it again.`, { cause })
  }
  return new Map([...parts].map(([path, pieces]) => [path, Buffer.concat(pieces)]))
}
