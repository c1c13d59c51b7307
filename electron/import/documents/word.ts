import { zipSync } from 'fflate'
import mammoth from 'mammoth'
import { IMPORT_LIMITS } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { checkSize } from '../text'
import { fromHtml } from './html'

const DOCUMENT = 'word/document.xml'

/** Word's hidden text is put between %% and %%, since mammoth would show it like any other. */
const markedHidden = (xml: string): string =>
  xml
    .split(/(?=<w:r[ >])/)
    .map((run) => {
      const [own = ''] = run.split('</w:r>', 1)
      return /<w:vanish(?: w:val="(?:1|true|on)")? ?\/>/.test(own) && run.startsWith('<w:r')
        ? own.replace(/(<w:t(?: [^<>]*)?>)([^<>]*)/g, '$1%%$2%%') + run.slice(own.length)
        : run
    })
    .join('')

/** The text of a Word file, given its XML parts. Pictures are left out. */
export const fromWord = async (name: string, parts: Map<string, Buffer>): Promise<string> => {
  const xml = String(parts.get(DOCUMENT))
  checkSize(`${name}, unpacked,`, xml.length, IMPORT_LIMITS.documentMegabytes)
  const buffer = Buffer.from(
    zipSync({ ...Object.fromEntries(parts), [DOCUMENT]: Buffer.from(markedHidden(xml)) }, { level: 0 }),
  )
  const { value } = await mammoth
    .convertToHtml(
      { buffer },
      {
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
        styleMap: ["p[style-name='Title'] => h1:fresh"],
      },
    )
    .catch((cause: unknown) => {
      throw new Refusal(`${name} is a damaged Word file. Open it and save it again.`, { cause })
    })
  // Paragraphs that follow each other are lines, as they are when pasted.
  return fromHtml(name, value.replaceAll('</p><p>', '<br>')).replaceAll('%%%%', '')
}
