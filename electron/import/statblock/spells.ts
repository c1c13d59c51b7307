import { findSpell } from '#rules/catalogue/index'
import { ARTS, isForm, isTechnique, type SpellArts } from '#shared/arts'
import type { Spell } from '#shared/spell'
import { bare, squeezed } from '../text'
import { isNone, scannedArt, type Understood, withSigns } from './figures'

export interface PrintedSpell {
  spell: Spell
  total?: number
  mastery?: { score: number; extra: number; abilities?: string }
}

const ART = `(?:${[...ARTS, 'Intéllego', 'Animál', 'C[oó]rporem', 'Im[aá]gonem'].join('|')}|${ARTS.map((art) => art.slice(0, 2)).join('|')}|Ag|l[gmn])`
const ARTS_AND_LEVEL = `(?<![\\p{L}])(${ART}(?:[\\s,/]{0,2}(?:${ART}|\\((?:${ART}[\\s,]{0,2}){1,6}\\))){1,7}),?\\s{0,2}(?:(?:level|lvl|L)\\s?)?(\\d{1,3})`

/** "(CrIg 20/+16)", or with no brackets "CrIg 20". */
const SIGNATURE = new RegExp(
  `\\(\\s?${ARTS_AND_LEVEL}((?:[^()]|\\([^()]{0,60}\\)){0,120}?)\\)|${ARTS_AND_LEVEL}`,
  'giu',
)

export const artsIn = (text: string): Required<SpellArts> | undefined => {
  const arts = (text.match(new RegExp(ART, 'giu')) ?? []).flatMap((word) => scannedArt(word) ?? [])
  const [technique, form] = [arts.find(isTechnique), arts.find(isForm)]
  const requisites = arts.filter((art) => art !== technique && art !== form)
  return technique && form && { technique, form, requisites }
}

const TOTAL = /^[ ,:/]{0,3}(?:\(([+-]\d{1,3})\)|(?:casting total:? )?([+-]\d{1,3}))/i
const MASTERY =
  /^[\s,;:]{0,4}(?:[B-HJ-NP-Z†‡] )?(?:Spell\s{1,3})?(?:\(Master(?:y|ed):?\s?(\d{1,2})[,:;\s]{0,2}((?:[^()]|\([^()]{0,60}\)){0,150})\)|Master(?:y|ed):?\s{0,2}(\d{1,2})((?:\s{0,2}\([^()]{0,150}\)){0,2}))/i

const masteryIn = (found: RegExpExecArray): PrintedSpell['mastery'] => {
  const words = found[2] ?? found[4] ?? ''
  const points = /\((\d+(?:\.\d+)?)(?: xp)?\)/.exec(words)
  const abilities = bare(words.replace(points?.[0] ?? '', '').replace(/[()]/g, ' '))
  return {
    score: Number(found[1] ?? found[3]),
    extra: Number(points?.[1] ?? 0),
    abilities: abilities || undefined,
  }
}

/** The mark of a footnote on the spell before, such as a T for the talisman's bonus. */
const FOOTNOTE = /^\s?(?:\(?[B-HJ-NP-Z†‡]\)?[†‡]? |\(\d\) )+/

/** Between two spells stand a remark on the first, perhaps some lines of prose, and the name of the second. */
const splitGap = (gap: string, first: boolean): { remark: string; prose: string[]; name: string } => {
  const lines = gap.trimEnd().split('\n')
  const above = lines.at(-2) ?? ''
  const startsAbove = lines.length > 2 || first || /^\s?[,;]/.test(above)
  if (
    startsAbove &&
    /\p{L}$/u.test(above.trim()) &&
    above.length < 80 &&
    !scannedArt(above) &&
    !/\d/.test(above)
  )
    lines.splice(-2, 2, `${above} ${lines.at(-1)}`)
  const [, sentences = '', name = ''] = /^(.*(?<!\bSt)\. )?(.*)$/.exec(lines.pop() ?? '') ?? []
  const [remark = '', ...prose] = [...(first ? [''] : []), ...lines, sentences]
  return {
    remark: bare(remark),
    prose: prose.map(squeezed).filter(Boolean),
    name: bare(name.replace(FOOTNOTE, '')),
  }
}

/** A spell of the catalogue, at its Arts and level, has its Range, Duration and Target. */
const parametersOf = ({ name, technique, form, level }: Spell): Partial<Spell> => {
  const item = findSpell(name)
  if (item?.technique !== technique || item.form !== form || (item.level ?? level) !== level) return {}
  const { range, duration, target, ritual } = item
  return { range, duration, target, ...(ritual ? { ritual } : {}) }
}

const NEAR = 500

export const readSpells = (printed: string): Understood<PrintedSpell> => {
  const text = withSigns(printed)
    .replace(/(\p{Ll})-\n(?=\p{Ll})/gu, '$1')
    .replaceAll('|', ' ')
    .replace(/ {2,}/g, ' ')
  const items: PrintedSpell[] = []
  const rest: string[] = []
  const remarkOn = (remark: string): void => {
    const spell = items.at(-1)?.spell
    const notes = [spell?.notes, remark].filter(Boolean).join('; ')
    if (spell && remark && notes.length <= 200) spell.notes = notes
    else if (remark) rest.push(spell ? `${spell.name}: ${remark}` : remark)
  }
  let from = 0
  for (const found of text.matchAll(SIGNATURE)) {
    const arts = artsIn(found[1] ?? found[4] ?? '')
    if (!arts || found.index < from) continue
    // The name is sought near at hand first, since a gap grows with every signature that has none.
    const near = Math.max(from, found.index - NEAR)
    const { name } = splitGap(text.slice(near, found.index), !from)
    if (!name || name.length > 150) continue
    const { remark, prose } = splitGap(text.slice(from, found.index), !from)
    remarkOn(remark)
    rest.push(...prose)
    from = found.index + found[0].length
    const take = (pattern: RegExp): RegExpExecArray | null => {
      const next = pattern.exec(text.slice(from, from + 400))
      from += next?.[0].length ?? 0
      return next
    }
    const inside = /\/\s?([+-]?\d{1,3})|[,\s]([+-]\d{1,3})/.exec(found[3] ?? '')
    const total = (inside ?? take(TOTAL))?.slice(1).find(Boolean)
    const mastery = take(MASTERY)
    const spell = { name, ...arts, requisites: [...arts.requisites], level: Number(found[2] ?? found[5]) }
    items.push({
      spell: { ...spell, ...parametersOf(spell) },
      total: total ? Number(total) : undefined,
      mastery: mastery ? masteryIn(mastery) : undefined,
    })
    remarkOn(bare((found[3] ?? '').replace(inside?.[0] ?? '', '')))
  }
  const [remark = '', ...prose] = text.slice(from).split('\n')
  if (!isNone(remark)) remarkOn(bare(remark))
  return { items, rest: [...rest, ...prose.map(squeezed).filter((line) => !isNone(line))] }
}
