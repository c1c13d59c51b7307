import { getDocumentProxy } from 'unpdf'

/** Draws the pages of a PDF away from the window's thread, so that no page holds the window up. */

/** A page to draw, so many pixels wide. Without `pdf`, it is of the last one that was sent. */
export interface Question {
  pdf?: string
  number: number
  width: number
}

export interface Answer {
  /** Of the pages in the PDF. */
  count: number
  picture: ImageBitmap
  isWide: boolean
  words: string
}

interface Surface {
  canvas: OffscreenCanvas
  context: OffscreenCanvasRenderingContext2D | null
}

/** PDF.js scales a portrait on canvases of its own, and a worker has no document to make them with. */
class CanvasFactory {
  create(width: number, height: number): Surface {
    const canvas = new OffscreenCanvas(width, height)
    return { canvas, context: canvas.getContext('2d', { willReadFrequently: true }) }
  }

  reset({ canvas }: Surface, width: number, height: number): void {
    Object.assign(canvas, { width, height })
  }

  destroy(surface: Surface): void {
    this.reset(surface, 0, 0)
  }
}

let open: Awaited<ReturnType<typeof getDocumentProxy>> | undefined

const answer = async ({ pdf, number, width }: Question): Promise<Answer> => {
  if (pdf || !open) {
    await open?.destroy()
    const bytes = Uint8Array.from(atob(pdf ?? ''), (letter) => letter.charCodeAt(0))
    // Letters are drawn as outlines, since the content security policy lets no page bring fonts or code.
    open = await getDocumentProxy(bytes, { CanvasFactory, disableFontFace: true, useWasm: false })
  }
  const page = await open.getPage(number)
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width })
  const canvas = new OffscreenCanvas(viewport.width, viewport.height)
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, intent: 'print' }).promise
  const { items } = await page.getTextContent()
  return {
    count: open.numPages,
    picture: canvas.transferToImageBitmap(),
    isWide: viewport.width > viewport.height,
    words: items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''),
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) =>
  answer(data).then((drawn) => postMessage(drawn, { transfer: [drawn.picture] }), reportError),
)
