import { decodeHTMLStrict } from 'entities/decode'
import { INVISIBLE, type Line, squeezed } from './text'

const TAGS =
  /<\/?(?:br|b|i|u|em|strong|p|span|div|small|big|sup|font|center|nowiki|li|ul|h\d)\b[^<>]{0,200}>/gi

/** The words of a line of Markdown, MediaWiki or DokuWiki. */
export const withoutMarkup = (text: string): string =>
  squeezed(
    squeezed(text)
      .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]]{0,200})\]\]/g, '$1')
      .replace(/\[([^[\]]{0,200})\]\([^()\s]{0,500}\)/g, '$1')
      .replace(TAGS, (tag) => (/^<br/i.test(tag) ? ' ' : ''))
      .replace(/\\\\(?= |$)|\\?\*|'{2,5}|(?<!:)\/\/|(?<![\p{L}\d\\])_{1,3}|(?<!\\)_{1,3}(?![\p{L}\d])/gu, '')
      .replace(/\\(\p{P}|[+|<>=^`~])/gu, '$1')
      // Last, because an entity is how a page writes a character that is not to be taken for markup.
      .replace(/&#?\w{1,32};/g, (entity) => decodeHTMLStrict(entity).replace(INVISIBLE, '')),
  )

export interface PageLine extends Line {
  /** As it stands in the source, tabs and all. */
  typed: string
  /** With its markup, but for that of a heading or a bullet. */
  raw: string
  heading: boolean
  bullet: boolean
  indented: boolean
}

const BULLET = /^(?:[-*+]{1,3} |[•·▪◦‣] ?|\d{1,3}[.)] |\*(?=[^*]*$))/

export const pageLine = ({ line, text }: Line): PageLine => {
  const unquoted = squeezed(text).replace(/^(?:> ?)+/, '')
  const heading = /^(?:#{1,6} |={1,6}[^=].*=$|<h\d)/.test(unquoted)
  const words = heading ? unquoted.replace(/^[#=]+|[#=]{1,6}$/g, '') : unquoted.replace(BULLET, '')
  return {
    line,
    typed: text,
    raw: words,
    text: /^[-=_* ]*$/.test(words) ? '' : withoutMarkup(words),
    heading,
    bullet: !heading && BULLET.test(unquoted),
    indented: /^\s/.test(text),
  }
}

const EMPHASIS =
  /(?<![*\\])\*(?![*\s])([^*]{1,200})\*(?!\*)|(?<![\p{L}_])_([^_]{1,200})_(?![\p{L}_])|(?<!')''([^']{1}.{0,200}?)''(?!')|(?<!:)\/\/([^/]{1,200})\/\/|<(?:i|em)>([^<>]{1,200})<\/(?:i|em)>|["“]([^"“”]{1,200})["”]/gu

/** A line's words, with «» around those in italics or quotation marks, unless that is most of a line with figures. */
export const withTitlesMarked = ({ raw }: PageLine): string =>
  withoutMarkup(
    raw.replace(EMPHASIS, (whole, ...groups: unknown[]) => {
      const words = groups.slice(0, 6).join('')
      return /\d/.test(words) && whole.length > raw.length * 0.9 ? words : `«${words.trim()}»`
    }),
  )
