import { constants, inflateSync } from 'node:zlib'
import { extractText, getDocumentProxy } from 'unpdf'
import { IMPORT_LIMITS } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { checkSize, MEGABYTE } from '../text'
import type { Bytes } from './zip'

/** Its streams, but for pictures, are weighed first, since the reader unpacks whatever it is given. */
const checkUnpacked = (name: string, bytes: Buffer): void => {
  let room = IMPORT_LIMITS.unfoldedMegabytes * MEGABYTE
  for (let at = bytes.indexOf('stream'); at >= 0; at = bytes.indexOf('stream', at + 1)) {
    const start = at + (bytes[at + 6] === 13 ? 8 : 7)
    if (
      bytes[start] !== 0x78 ||
      /\/Subtype ?\/Image(?![^]*endobj)/.test(bytes.toString('latin1', Math.max(0, at - 400), at))
    )
      continue
    try {
      room -= inflateSync(bytes.subarray(start), {
        maxOutputLength: Math.max(1, room),
        finishFlush: constants.Z_SYNC_FLUSH,
      }).length
    } catch (cause) {
      // Any other failure is a stream that is not packed so, which is the reader's affair.
      if (cause instanceof RangeError)
        throw new Refusal(
          `${name} unfolds to more than the limit of ${IMPORT_LIMITS.unfoldedMegabytes} MB.`,
          { cause },
        )
    }
  }
}

export const fromPdf = async ({ name, base64 }: Bytes): Promise<string> => {
  const bytes = Buffer.from(base64, 'base64')
  checkSize(name, bytes.length, IMPORT_LIMITS.documentMegabytes)
  checkUnpacked(name, bytes)
  const unreadable = (cause: unknown): never => {
    const locked = cause instanceof Error && cause.name === 'PasswordException'
    throw new Refusal(
      `${name} ${locked ? 'needs a password' : 'is a damaged PDF'}. Copy its text, and paste that.`,
      { cause },
    )
  }
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(unreadable)
  try {
    if (pdf.numPages > IMPORT_LIMITS.pages)
      throw new Refusal(
        `${name} is over the limit of ${IMPORT_LIMITS.pages} pages. Save the pages that you need as a PDF of their own.`,
      )
    const text = (await extractText(pdf).catch(unreadable)).text.join('\n')
    if (!text.trim())
      throw new Refusal(
        `${name} has no text, only pictures of its pages. Run it through text recognition first.`,
      )
    return text
  } finally {
    await pdf.loadingTask.destroy()
  }
}
