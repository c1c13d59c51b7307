import { ABILITY_NAMES, subjectNamed } from '#rules/catalogue/abilities'
import { type Art, isForm, isTechnique, parseArt } from '#shared/arts'
import { addTo } from '#shared/collections'
import { masteryOf, type Spell } from '#shared/spell'
import { capitalised, folded } from '#shared/words'
import type { Datum } from '../data'
import type { BookDraft } from '../draft-entries'
import { withoutMarkup } from '../markup'
import { quoted } from '../tables/cells'
import { clipped } from '../text'
import { PARAMETERS } from './parameters'

/** The items and effects of an actor of the arm5e system. */

/** Foundry called `system` `data` before its version 10. */
export const systemOf = (document: Datum): Datum => document.at('system', 'data')
export const nameOf = (document: Datum): string => clipped(document.at('name').text) || 'Unnamed'

export const itemsOf = (actor: Datum, ...types: string[]): Datum[] =>
  actor.at('items').list.filter((item) => types.includes(item.at('type').text))

/** A field that has been a bare value in one version and `{ value }` in another. */
export const field = (system: Datum, path: string): Datum => system.at(`${path}.value`, path)

const paragraphsOf = (html: string): string =>
  html
    .split(/<\/p>|<br ?\/?>|<\/li>|<\/h\d>|<\/section>/i)
    .map((paragraph) => withoutMarkup(paragraph.replace(/<[^<>]*>|@\w+\[[^[\]]*\]/g, '')))
    .filter(Boolean)
    .join('\n\n')

/** Some HTML as the players see it, and its secret sections that have not been revealed. */
const partedOf = (html: Datum): { open: string; secret: string } => {
  const parts = { open: '', secret: '' }
  let depth = 0
  for (const piece of html.text.slice(0, 50_000).split(/(<\/?section\b[^<>]*>)/i)) {
    const classes = /^<section\b.*\bclass\s*=\s*["']?([^"'>]*)/is.exec(piece)?.[1]?.split(' ') ?? []
    if (/^<section/i.test(piece) && (depth || (classes.includes('secret') && !classes.includes('revealed'))))
      depth++
    parts[depth ? 'secret' : 'open'] += piece
    if (depth && /^<\/section/i.test(piece)) depth--
  }
  return parts
}

export const proseOf = (html: Datum): string => paragraphsOf(partedOf(html).open)

/** The secret sections of an actor and its items, each under the name of what it is about. */
export const secretsIn = (actor: Datum): { line: number; text: string }[] =>
  [actor, ...actor.at('items').list].flatMap((document) =>
    systemOf(document).fields.flatMap((html) => {
      const secret = html.text.includes('secret') ? paragraphsOf(partedOf(html).secret) : ''
      return secret ? { line: html.line, text: `${nameOf(document)}: ${secret}` } : []
    }),
  )

export type Affected = (key: string, stored: number) => number

/** Foundry's order: multiply, add, downgrade, upgrade, override. Up to version 13 these were numbered 1 to 5. */
const MODES: [name: string, apply: (value: number, by: number) => number][] = [
  ['multiply', (value, by) => value * by],
  ['add', (value, by) => value + by],
  ['downgrade', Math.min],
  ['upgrade', Math.max],
  ['override', (_, by) => by],
]

export const affectedBy = (effects: Datum[]): Affected => {
  const changes = new Map<string, Datum[]>()
  for (const effect of effects.filter((one) => !one.at('disabled').flag))
    for (const change of effect.at('system.changes', 'changes').list) {
      const key = change.at('key').text.replace(/^(?:system|data)\./, '')
      addTo(changes, key, change)
    }
  return (key, stored) =>
    MODES.reduce(
      (value, [name, apply], at) =>
        (changes.get(key) ?? [])
          .filter((change) => [name, `${at + 1}`].includes(change.at('type', 'mode').text))
          .reduce((sum, change) => apply(sum, change.at('value').number ?? 0), value),
      stored,
    )
}

export const artOf = (datum: Datum): Art => {
  const art = parseArt(datum.text)
  if (!art) throw datum.refusal(`${quoted(datum.text)} is not one of the fifteen Arts.`)
  return art
}

const ABILITY_KEYS = new Map([
  ['artesLib', 'Artes Liberales'],
  ['philosophy', 'Philosophiae'],
])

/** An Ability goes by its key and option. Its name is free text, perhaps in another language. */
export const abilityOf = (system: Datum, name = ''): string => {
  const key = system.at('key').text
  const words = key.replace(/\p{Lu}/gu, ' $&')
  const known = ABILITY_KEYS.get(key) ?? subjectNamed(words)
  const option = system.at('option').text.replace(/^\w+Name$/, '')
  if (!option && ABILITY_NAMES.includes(known)) return known
  const named = name || known
  const said = folded(named).replaceAll(' ', '').includes(folded(option).replaceAll(' ', ''))
  const choice = subjectNamed(option.replaceAll('-', ' '))
  return subjectNamed(
    clipped(said ? named : !name && ABILITY_NAMES.includes(choice) ? choice : `${named}: ${choice}`, 190),
  )
}

const LEAST_RITUAL = 20
/** Past these Foundry makes a spell a Ritual, whatever its stored flag says. */
const FORMULAIC = { level: 50, duration: 3 }

/** The stored level is stale, so it is worked out from the design. A magnitude is 1 level below 5, and 5 from there. */
export const spellOf = (name: string, system: Datum): Spell => {
  const [technique, form] = [artOf(field(system, 'technique')), artOf(field(system, 'form'))]
  if (!isTechnique(technique) || !isForm(form)) throw system.refusal(`${name} needs a Technique and a Form.`)
  const parameters = (['range', 'duration', 'target'] as const).map((which) => {
    const key = field(system, which).text
    return Object.hasOwn(PARAMETERS[which], key) ? PARAMETERS[which][key] : undefined
  })
  const [range, duration, target] = (['range', 'duration', 'target'] as const).map(
    (which, at) => parameters[at]?.[0] ?? (capitalised(clipped(field(system, which).text)) || undefined),
  )
  const magnitudes = [
    ...parameters.map((one) => one?.[1]),
    ...['complexity', 'targetSize', 'enhancingRequisite'].map((key) => system.at(key).number),
  ].reduce<number>((sum, one = 0) => sum + one, 0)
  let level = system.at('baseLevel', 'level').number ?? 1
  for (let step = 0; step < Math.min(200, Math.abs(magnitudes)); step++)
    level += magnitudes > 0 ? (level < 5 ? 1 : 5) : level > 5 ? -5 : -1
  const ritual =
    system.at('type').text !== 'enchantment' &&
    (system.at('ritual').flag ||
      level > FORMULAIC.level ||
      (parameters[1]?.[1] ?? 0) > FORMULAIC.duration ||
      target === 'Boundary')
  level =
    Math.max(level, ritual ? LEAST_RITUAL : 1) +
    (system.at('general').flag ? (system.at('levelOffset').number ?? 0) : 0)
  const requisites = [...system.at('technique-req').fields, ...system.at('form-req').fields]
    .flatMap(({ key, flag }) => (flag && parseArt(key)) || [])
    .filter((art) => art !== technique && art !== form)
  const unsure = [range, duration, target].filter((one, at) => one && !parameters[at])
  return {
    name,
    technique,
    form,
    level: Math.max(1, level),
    requisites,
    range,
    duration,
    target,
    ...(ritual ? { ritual } : {}),
    ...(system.at('applyFocus').flag ? { focus: true } : {}),
    ...(unsure.length ? { notes: clipped(`The level counts nothing for ${unsure.join(', ')}`) } : {}),
  }
}

const languageOf = (system: Datum): string | undefined =>
  system.at('language').text ? subjectNamed(clipped(system.at('language').text)) : undefined

export const labTextOf = (title: string, system: Datum): BookDraft => {
  const { focus, ...spell } = spellOf(title, system)
  const isSpell = ['', 'spell'].includes(system.at('type').text)
  const level = isSpell ? spell.level : (system.at('level').number ?? spell.level)
  const author = clipped(system.at('author').text) || undefined
  return {
    title,
    kind: 'labText',
    subject: `${spell.technique} ${spell.form}`,
    level,
    author,
    language: languageOf(system),
    copies: system.at('quantity').number,
    ...(isSpell && { spell }),
  }
}

/** A book's topics are the texts of one volume. */
export const textsOf = (item: Datum): BookDraft[] => {
  const system = systemOf(item)
  const title = nameOf(item)
  const topics = system.at('topics', 'topic').list
  return topics.map((topic): BookDraft => {
    // Later versions keep the author and the language on each topic.
    const holders = [topic, topic.at('labtext'), system]
    const common = {
      author: holders.map((one) => clipped(one.at('author').text)).find(Boolean),
      language: holders.map(languageOf).find(Boolean),
      copies: system.at('quantity').number,
      volume: topics.length > 1 ? title : undefined,
      notes: proseOf(system.at('description')) || undefined,
    }
    const category = topic.at('category').text
    if (category === 'labText') {
      if (!topic.at('labtext').given) return { ...common, title, kind: 'labText', subject: 'Magic Theory' }
      return { ...labTextOf(clipped(topic.at('labtextTitle').text) || title, topic.at('labtext')), ...common }
    }
    const subject =
      category === 'ability'
        ? abilityOf(topic)
        : category === 'mastery'
          ? masteryOf(clipped(topic.at('spellName').text, 190))
          : artOf(topic.at('art'))
    const summa = !/^tract/i.test(topic.at('type').text)
    const level = summa ? topic.at('level').number : undefined
    return {
      ...common,
      title,
      kind: summa ? 'summa' : 'tractatus',
      subject,
      level,
      quality: topic.at('quality').number,
    }
  })
}
