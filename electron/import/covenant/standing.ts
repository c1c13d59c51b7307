import { Realm, REALMS } from '#shared/arts'
import type { Remark } from '#shared/contract/imports'
import { parseSeasonName } from '#shared/season'
import { capitalised } from '#shared/words'
import type { DraftEntry, Draft } from '../draft-entries'
import type { PageLine } from '../markup'
import { isTitleCase } from '../parts'
import { quoted } from '../tables/cells'
import { bare, clipped, splitOutside } from '../text'
import type { Section } from './outline'

/** What a write-up says of the covenant itself: its aura and season, its Boons and Hooks, and its money. */

const entryAt = (line: number, sort: DraftEntry['sort'], input: Draft, doubt?: string): DraftEntry => ({
  line,
  sort,
  doubt,
  input: () => input,
})

const REALM = `(${REALMS.join('|')}|Magical|Dominion)`
export const AURA = new RegExp(
  String.raw`(?:^| )(?:${REALM} )?Aura: ?(?:${REALM},? )?(?:level )?\+?(\d\d?)\b(?: \(?${REALM})?`,
  'i',
)

const realmOf = (word = 'Magic'): Realm =>
  Realm.parse(capitalised(word.toLowerCase()).replace('Magical', 'Magic').replace('Dominion', 'Divine'))

const overviewIn = (lines: PageLine[]): DraftEntry[] => {
  const find = (pattern: RegExp): { line: number; found: RegExpExecArray } | undefined =>
    lines.flatMap(({ line, text }) =>
      [pattern.exec(text) ?? []].flatMap((found) => ('index' in found ? { line, found } : [])),
    )[0]
  const [aura, founded, season] = [
    AURA,
    /\b(?:Founded|Founding|Foundation):? (?:in )?(\d{3,4})\b/,
    /\bSeason: (\p{L}+)/u,
  ].map(find)
  const record = {
    season: parseSeasonName(season?.found[1] ?? ''),
    founded: Number(founded?.found[1]) || undefined,
  }
  const [, first, second, level, third] = aura?.found ?? []
  const standing = founded ?? season
  return [
    ...(aura
      ? [
          entryAt(aura.line, 'covenant', {
            kind: 'covenant',
            set: { aura: Number(level), realm: realmOf(first ?? second ?? third) },
          }),
        ]
      : []),
    ...(standing ? [entryAt(standing.line, 'covenant', { kind: 'covenantStanding', record })] : []),
  ]
}

/** "Edifice (Minor Boon) x2: what it is". */
export const TAGGED =
  /^([^():]{2,60}?) ?\(((?:\p{L}+,? ){0,3})(Boon|Hook|Free Choice)\)(?: ?[x×] ?(\d))?[:.]? ?(.*)$/iu
const LISTED = /^(?:(Major|Minor) )?(Boons|Hooks):? ?(.*)$/i

const boonsOf = (line: number, kind: string, typed: string, sizes: string, notes?: string): DraftEntry[] => {
  const times = Number(/[x×] ?(\d)\b/.exec(typed)?.[1] ?? 1)
  const size = /major/i.test(sizes + typed) ? 'major' : /minor/i.test(sizes + typed) ? 'minor' : undefined
  const name = clipped(bare(typed.replace(/\(?(?:\b[x×]|×) ?\d\b\)?|\((?:major|minor)\)/gi, '')))
  const input = {
    kind: /^hook/i.test(kind) ? 'hooks' : 'boons',
    record: { name, size, notes: notes || undefined },
    counted: true,
  } as const
  return name ? Array.from({ length: times }, () => entryAt(line, 'boon', input)) : []
}

const boonsIn = (sections: Section[]): DraftEntry[] =>
  sections.flatMap(({ title, lines }) => {
    const heading = LISTED.exec(title)
    let [, size = '', kind = ''] = heading && !heading[3] ? heading : []
    return lines.flatMap(({ line, text, bullet }) => {
      const [, name, sizes = '', tag, times = 1, notes] = TAGGED.exec(text) ?? []
      // A free choice costs nothing, and so is no Boon to be counted.
      if (name && tag) return /free/i.test(tag) ? [] : boonsOf(line, tag, `${name} x${times}`, sizes, notes)
      const [, ownSize = '', own, list] =
        ((text.includes(':') || text.length < 12) && LISTED.exec(text)) || []
      if (own) [size, kind] = [ownSize, own]
      const [head = '', about] = own ? [list] : text.split(/: | [-–—] /, 2)
      const names = kind ? splitOutside(head, ',;') : []
      const listed =
        own || bullet || names.every((one) => one.length < 50 && isTitleCase(one.replace(/\(.*/, '')))
      return listed ? names.flatMap((one) => boonsOf(line, kind, one, size, about)) : []
    })
  })

const POUNDS = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,6}) (?:mythic )?pounds`
const TREASURY = new RegExp(
  String.raw`^(?:treasury|wealth|money|silver|reserves?): ${POUNDS}|\bcovenant (?:has|holds|keeps) ${POUNDS}(?! (?:a|per|each) year)`,
  'i',
)
const INCOME = new RegExp(
  String.raw`\b(?:income|profit|earn\w+|yields?)\b[^.\d]{0,25}${POUNDS}(?: from (?:the )?([\p{L} ]{3,40}))?`,
  'iu',
)

/** Figures from prose are put as doubts. */
const moneyIn = (sections: Section[]): { drafts: DraftEntry[]; doubts: Remark[] } => {
  const lines = sections.flatMap(({ topic, title, lines }) =>
    lines
      .filter(({ text }) => topic === 'money' || /^(?:treasury|income):/i.test(text))
      .map((line) => ({ ...line, title })),
  )
  const first = (
    pattern: RegExp,
    input: (pounds: number, from: string) => Draft,
    what: string,
  ): DraftEntry[] =>
    lines
      .slice(0, 500)
      .flatMap(({ line, text, title }) => {
        const [words, ...found] = pattern.exec(text) ?? []
        const [pounds, from] = found.filter(Boolean)
        if (!words || !pounds) return []
        const doubt = /^\p{L}+:/u.test(text) ? undefined : `${what} is read from ${quoted(words)}.`
        return entryAt(
          line,
          'covenant',
          input(Number(pounds.replaceAll(',', '')), from ?? title.split(': ')[1] ?? 'Income'),
          doubt,
        )
      })
      .slice(0, 1)
  const treasury = first(TREASURY, (pounds) => ({ kind: 'moneyCounted', pounds }), 'The treasury')
  const income = first(
    INCOME,
    (pounds, from) => ({ kind: 'incomes', record: { name: capitalised(from), pounds } }),
    'The income',
  )
  const [unread] = treasury.length
    ? []
    : lines.filter(({ text, title }) => /wealth|treasury|money/i.test(title) && /\d/.test(text))
  return {
    drafts: [...treasury, ...income],
    doubts: unread
      ? [{ line: unread.line, text: 'No one figure is given for the treasury, so it is not entered.' }]
      : [],
  }
}

export const standingIn = (sections: Section[]): { drafts: DraftEntry[]; doubts: Remark[] } => {
  const overview = overviewIn(sections.flatMap(({ lines }) => lines.filter(({ text }) => text.length < 300)))
  const boons = boonsIn(sections)
  const money = moneyIn(sections)
  const lines = sections.flatMap(({ lines }) => lines)
  const stated = lines.some(({ text }) => AURA.test(text))
  const missing = stated ? undefined : lines.find(({ text }) => /^missing aura\b/i.test(text))
  const none =
    missing &&
    entryAt(
      missing.line,
      'covenant',
      { kind: 'covenant', set: { aura: 0 } },
      'The aura is set to 0, for the Hook Missing Aura.',
    )
  const unstated =
    !stated && !missing && boons[0]
      ? [{ line: boons[0].line, text: 'No aura is given, so the saga keeps its own.' }]
      : []
  return {
    drafts: [...overview, ...(none ? [none] : []), ...boons, ...money.drafts],
    doubts: [...unstated, ...money.doubts],
  }
}
