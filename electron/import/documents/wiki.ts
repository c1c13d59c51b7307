import type { Remark } from '#shared/contract/imports'
import { characteristicNamed, scannedArt } from '../statblock/figures'
import { labelNamed } from '../statblock/labels'
import { squeezed } from '../text'

/** What a wiki or a vault keeps beside a page's words: its front matter, and what it hides. Lines keep their numbers. */

export interface WikiPage {
  text: string
  title?: string
  /** The whole page is for the GM alone. */
  hidden: boolean
  secrets: Remark[]
}

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n){0,200}?)---[ \t]*(?=\n|$)/
const PRIVATE =
  /^(?:(?:secret|hidden|private|gm[-_ ]?only|draft): *(?:true|yes)|publish: *(?:false|no)|tags:.*\b(?:secret|gm(?:-only)?)\b| *- *#?(?:secret|gm(?:-only)?)\s*$)/im

/** Of the front matter, the fields of a character sheet stay. */
const sheetFields = (matter: string): string => {
  let kept = false
  return matter.replace(/^.*$/gm, (line) => {
    const key = /^([\w ]+):/.exec(line)?.[1]
    if (key && !line.startsWith(' '))
      kept = !!(labelNamed(key) ?? characteristicNamed(key) ?? scannedArt(key))
    return kept
      ? line.replace(/["']|\[\[|\]\]/g, (mark) => (mark === "'" ? mark : '')).replace(/: \[(.*)\]/, ': $1')
      : ''
  })
}

const HIDDEN = /(%%|<!--|^> ?\[!(?:secret|gm)[^\]\n]*\])/gim

export const readWikiPage = (written: string): WikiPage => {
  const page = written.replace(/\r\n?/g, '\n')
  const [front = '', matter = ''] = /^---[ \t]*\n[\w -]+:/.test(page.slice(0, 100))
    ? (FRONT_MATTER.exec(page) ?? [])
    : []
  const whole = (front ? `\n${sheetFields(matter)}` : '') + page.slice(front.length)
  const secrets: Remark[] = []
  const shown: string[] = []
  // In DokuWiki, %% only switches the markup off.
  const unclosed = new Set(/^={4,6} .* ={4,6}$/m.test(whole) && /^\^/m.test(whole) ? ['%%'] : [])
  let [from, line] = [0, 1]
  for (const { 0: mark, index } of whole.matchAll(HIDDEN)) {
    if (index < from || unclosed.has(mark)) continue
    const closing = mark === '%%' ? /%%/g : mark === '<!--' ? /-->/g : /\n(?!>)/g
    closing.lastIndex = index + mark.length
    const end = closing.exec(whole)
    if (!end && !mark.startsWith('>')) unclosed.add(mark)
    if (unclosed.has(mark)) continue
    const [before, words] = [whole.slice(from, index), whole.slice(index + mark.length, end?.index)]
    line += before.split('\n').length - 1
    const lines = words.split('\n')
    secrets.push(
      ...lines
        .map((text, down) => ({ line: line + down, text: squeezed(text.replace(/^>/, '')), secret: true }))
        .filter(({ text }) => text),
    )
    line += lines.length - 1
    shown.push(before, '\n'.repeat(lines.length - 1))
    from = end ? end.index + (mark.startsWith('>') ? 0 : end[0].length) : whole.length
  }
  return {
    text: [...shown, whole.slice(from)]
      .join('')
      .replace(/!\[\[[^[\]\n]{0,200}\]\]/g, '')
      .replace(/^([\p{L} ]{2,30}):: /gmu, '$1: '),
    title: /^title: *["']?(.*?)["']?\s*$/im.exec(matter)?.[1],
    hidden: PRIVATE.test(matter),
    secrets,
  }
}
