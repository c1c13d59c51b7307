import { inflateSync } from 'node:zlib'

/** Reads back as much of a PDF as the tests need, from the plain objects that pdfkit writes. */
export const readPdf = ({ base64 }) => {
  const file = Buffer.from(base64, 'base64').toString('latin1')
  const objects = new Map(
    [...file.matchAll(/(\d+) 0 obj\n(.*?)\nendobj/gs)].map(([, id, body]) => [id, body]),
  )
  const referred = (body, key) => objects.get(body.match(new RegExp(`/${key} \\[?(\\d+) 0 R`))[1])
  const stream = (body) =>
    inflateSync(Buffer.from(body.match(/stream\n(.*)\nendstream/s)[1], 'latin1')).toString()
  const utf16 = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex').swap16().toString('utf16le')
  const faceOf = (font) => ({
    letters: [...stream(referred(font, 'ToUnicode')).matchAll(/\[(.*?)\]/g)].flatMap(([, list]) =>
      [...list.matchAll(/<(.*?)>/g)].map(([, hex]) => utf16(hex)),
    ),
    widths: referred(font, 'DescendantFonts')
      .match(/\/W \[0 \[(.*?)\]/)[1]
      .split(' ')
      .map(Number),
  })

  const pageOf = (page) => {
    const drawn = stream(referred(page, 'Contents')).matchAll(
      /(\S+) \S+ Tm\n(?:\/(F\d+) (\S+) Tf\n)?(?:\[(.*?)\] TJ)?/g,
    )
    const fonts = [...referred(page, 'Resources').matchAll(/\/(F\d+) (\d+) 0 R/g)]
    const faces = new Map(fonts.map(([, name, id]) => [name, faceOf(objects.get(id))]))
    // A glyph that is moved from its usual place is drawn apart, in the font last named.
    let [font, size] = []
    const runs = [...drawn].map(([, x, named = font, points = size, shown = '']) => {
      ;[font, size] = [named, points]
      const { letters, widths } = faces.get(font)
      const glyphs = [...shown.matchAll(/<(.*?)>/g)]
        .flatMap(([, hex]) => hex.match(/..../g))
        .map((hex) => parseInt(hex, 16))
      return {
        // Glyph 0 is the box that stands for a missing letter.
        text: glyphs.map((glyph) => (glyph ? letters[glyph] : '□')).join(''),
        size: Number(size),
        right: Number(x) + (glyphs.reduce((sum, glyph) => sum + widths[glyph], 0) * size) / 1000,
      }
    })
    return {
      size: page
        .match(/MediaBox \[0 0 (\S+) (\S+)\]/)
        .slice(1)
        .map(Math.round),
      text: runs.map(({ text }) => text).join(''),
      smallestType: Math.min(...runs.map(({ size }) => size)),
      right: Math.max(...runs.map(({ right }) => right)),
    }
  }

  const kids = file.match(/\/Kids \[(.*?)\]/)[1].match(/\d+(?= 0 R)/g)
  const pages = kids.map((id) => pageOf(objects.get(id)))
  const fonts = [...objects.values()].filter(
    (body) => body.includes('/Type /Font\n') && !body.includes('CIDFont'),
  )
  return {
    pages,
    text: pages.map(({ text }) => text).join('\n'),
    fonts: fonts.map((font) => ({
      name: font.match(/BaseFont \/(?:\w+\+)?(\S+)/)[1],
      letters: faceOf(font).letters,
      embedded: referred(referred(font, 'DescendantFonts'), 'FontDescriptor').includes('/FontFile2'),
    })),
  }
}

export const textOf = ({ base64 }) => Buffer.from(base64, 'base64').toString()
