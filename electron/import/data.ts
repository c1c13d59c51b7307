import { Composer, type CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml'
import { IMPORT_LIMITS, type Place } from '#shared/contract/imports'
import type { Refusal } from '#shared/refusal'
import { quoted } from './tables/cells'
import { checkSize, figure, refusalAt } from './text'

type Value = Map<string, Datum> | Datum[] | string

/** A value in a YAML or JSON file, which knows its line. What is missing reads as empty. */
export class Datum {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly key: string,
    private readonly value: Value = '',
  ) {}

  get place(): Required<Place> {
    return { file: this.file, line: this.line }
  }

  get given(): boolean {
    return this.value !== ''
  }

  get fields(): Datum[] {
    return this.value instanceof Map ? [...this.value.values()] : []
  }

  /** A list of one may be written as the bare item. */
  get list(): Datum[] {
    return Array.isArray(this.value) ? this.value : this.given ? [this] : []
  }

  /** The paragraphs of a list are joined. */
  get text(): string {
    if (typeof this.value === 'string') return this.value.trim()
    return Array.isArray(this.value) ? this.value.flatMap(({ text }) => text || []).join('\n\n') : ''
  }

  get flag(): boolean {
    return /^(?:true|yes|on|1)$/i.test(this.text)
  }

  get number(): number | undefined {
    if (!this.given) return undefined
    const text = this.text.replace('−', '-')
    if (/^[+-]?\d{1,9}(?:\.\d+)?$/.test(text)) return Number(text) || 0
    throw this.refusal(`${this.key} ${quoted(this.text)} is not a plain number, such as 12.`)
  }

  /** All of it as running text, for the notes. */
  get words(): string {
    if (typeof this.value === 'string') return this.text
    const parts = Array.isArray(this.value)
      ? this.value.map(({ words }) => words)
      : this.fields.map(({ key, words }) => words && `${key}: ${words}`)
    return parts.filter(Boolean).join('; ')
  }

  /** Follows keys parted by dots. Of several paths, the first that leads to something. */
  at(path: string, ...others: string[]): Datum {
    const found = path
      .split('.')
      .reduce<Datum>(
        (datum, key) =>
          (datum.value instanceof Map && datum.value.get(key)) || new Datum(this.file, datum.line, key),
        this,
      )
    const [next, ...rest] = others
    return found.given || !next ? found : this.at(next, ...rest)
  }

  refusal(cause: string): Refusal {
    return refusalAt(this.file, this.line, cause)
  }
}

const TOO_DEEP = `it is nested more than ${IMPORT_LIMITS.nesting} levels deep.`
const TOO_MANY = `it unfolds to more than the limit of ${figure(IMPORT_LIMITS.values)} values.`

/** Reads YAML, and so JSON. Nesting is checked as it is read, and aliases are weighed and never copied. */
export const dataIn = (file: string, text: string): Datum => {
  checkSize(file, text.length, IMPORT_LIMITS.megabytes)
  const lines = new LineCounter()
  const lineAt = (offset = 0): number => lines.linePos(offset).line
  const parser = new Parser(lines.addNewLine)
  const tokens: CST.Token[] = []
  let items = 0
  lines.addNewLine(0)
  for (const lexeme of new Lexer().lex(
    text
      .replace(/^\ufeff/, '')
      .replace(/\r\n?/g, '\n')
      .replace(/\p{Zs}/gu, ' ')
      .normalize('NFC'),
  )) {
    tokens.push(...parser.next(lexeme))
    if ([',', '-', '?'].includes(lexeme) && ++items > IMPORT_LIMITS.values)
      throw refusalAt(file, lineAt(parser.offset), TOO_MANY)
    if (parser.stack.length > IMPORT_LIMITS.nesting) throw refusalAt(file, lineAt(parser.offset), TOO_DEEP)
  }
  const [document, second] = new Composer({ uniqueKeys: false }).compose([...tokens, ...parser.end()], true)
  const [error] = document?.errors ?? []
  if (error)
    throw refusalAt(file, lineAt(error.pos[0]), `the YAML is damaged. ${error.message.slice(0, 200)}.`)
  if (isMap(second?.contents))
    throw refusalAt(file, lineAt(second.range[0]), 'a second document begins. Give each its own file.')

  const anchors = new Map<string, { value: Value; weight: number }>()
  let weight = 0
  const valueOf = (node: unknown, line: number, key: string): Value => {
    const before = weight
    const anchored = isAlias(node) ? anchors.get(node.source) : undefined
    if (isAlias(node) && !anchored)
      throw refusalAt(file, line, `the alias ${quoted(node.source)} stands for nothing complete before it.`)
    const words = isScalar(node) && node.value !== null ? String(node.value) : ''
    weight += anchored?.weight ?? 1 + Math.floor(words.length / 100)
    if (weight > IMPORT_LIMITS.values) throw refusalAt(file, line, TOO_MANY)
    let value = anchored?.value ?? words
    if (isSeq(node)) value = node.items.map((item) => datumOf(item, item, line, key))
    if (isMap(node)) {
      const fields = node.items.map((pair) =>
        datumOf(pair.value, pair.key, line, isScalar(pair.key) ? String(pair.key.value) : ''),
      )
      const merged = fields
        .filter((one) => one.key === '<<')
        .flatMap(({ list }) => list.flatMap((one) => one.fields))
      value = new Map([...merged, ...fields.filter((one) => one.key !== '<<')].map((one) => [one.key, one]))
    }
    if (isNode(node) && node.anchor) anchors.set(node.anchor, { value, weight: weight - before })
    return value
  }
  const datumOf = (node: unknown, start: unknown, above: number, key: string): Datum => {
    const line = isNode(start) ? lineAt(start.range?.[0]) : above
    return new Datum(file, line, key, valueOf(node, line, key))
  }
  return datumOf(document?.contents, document?.contents, 1, '')
}
