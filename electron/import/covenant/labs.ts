import type { Ruleset } from '#rules/engine/ruleset'
import { figuresOf } from '#rules/game/laboratory/labs'
import { parseArt } from '#shared/arts'
import { LAB_ACTIVITIES, LabModifiers, type LabSpecialization } from '#shared/catalogue'
import { type Lab, LAB_SCORES, type LabScore, type LabTrait } from '#shared/lab'
import { folded, listed, signed } from '#shared/words'
import type { DraftEntry } from '../draft-entries'
import { withSigns } from '../statblock/figures'
import { countIn, NUMBER } from '../tables/cells'
import { bare, clipped, splitOutside } from '../text'
import { magusAbove, namedIn, type Resident } from './people'
import { LAB_TITLE, type Section, titleCased } from './outline'

/** Laboratories as Covenants prints them. The printed scores hold, and are a check on the Virtues and Flaws. */

const FIGURES =
  /\b(?:Refinement|General Quality|Upkeep|Aesthetics):? ?[+-]?\d|\b(?:Virtues(?: ?[/&] ?| and )Flaws|Speciali[sz]ations|Characteristics):/i
const ENDS = /\.(?: |$)|\n| (?=General Quality|Speciali[sz]ations|Bonuses|Cost|Features:|Penalty:)/i

const scoreIn = (text: string, score: LabScore): number | undefined => {
  const found = new RegExp(`\\b${LAB_SCORES[score]}:?\\s?([+-]?\\d\\d?)\\b`, 'i').exec(text)
  return found ? Number(found[1]) || 0 : undefined
}

const after = (text: string, label: RegExp): string => text.split(label)[1]?.trim().split(ENDS)[0] ?? ''

const specializationOf = (words: string): LabSpecialization | undefined =>
  parseArt(words) ?? LAB_ACTIVITIES.find((name) => folded(words) && folded(name).startsWith(folded(words)))

const traitOf = ({ catalogue }: Ruleset, typed: string): LabTrait => {
  const [, head = typed, within = ''] = /^(.+?) ?\((.*)\)$/.exec(typed) ?? []
  const concerns = within
    .split(/, ?/)
    .flatMap((one) => specializationOf(one) ?? specializationOf(one.split(' ').at(-1) ?? '') ?? [])
  const feature = /feature|focus/i.test(head) && within
  return {
    name: catalogue.named('labTraits', head)?.name ?? clipped(typed),
    points: [],
    ...(feature ? { feature: clipped(feature) } : concerns.length ? { concerns } : {}),
  }
}

/** A laboratory that comes to the printed figures, and how far its Virtues and Flaws alone fall short of them. */
const labIn = (rules: Ruleset, name: string, text: string): { lab: Lab; doubt: string } => {
  const names = splitOutside(after(text, /Virtues(?: ?[/&] ?| and )Flaws:/i), ',;').map(bare)
  const lab: Lab = {
    name,
    size: scoreIn(text, 'size') ?? 0,
    refinement: scoreIn(text, 'refinement') ?? 0,
    traits: names.slice(0, 100).map((one) => traitOf(rules, one)),
  }
  const { scores, specializations } = figuresOf(lab, rules)
  const short = LabModifiers.keyof().options.flatMap((score) => {
    const by = (scoreIn(text, score) ?? scores[score].value) - scores[score].value
    return by ? [[score, by] as const] : []
  })
  const printed = [
    ...after(text, /Speciali[sz]ations:|Bonuses:/i).matchAll(
      /([+-]\d\d?) (\p{L}+(?: (?:Rituals|Extraction))?)|(\p{L}+(?: (?:Rituals|Extraction))?):? ([+-]?\d\d?)/gu,
    ),
  ]
    .map(([, before, named, first, points]) => ({
      on: specializationOf(named ?? first ?? ''),
      points: Number(before ?? points),
    }))
    .flatMap(({ on, points }) => (on ? { on, points } : []))
  const points = printed
    .map(({ on, points }) => ({ on, points: points - (specializations.get(on)?.value ?? 0) }))
    .filter((one) => one.points)
  const dropped = printed.length
    ? [...specializations.keys()].filter((on) => !printed.some((one) => one.on === on))
    : []
  if (short.length || points.length)
    lab.traits.push({ name: 'As printed', points, modifiers: Object.fromEntries(short) })
  const unknown = lab.traits.filter(
    (trait) => trait.name !== 'As printed' && !rules.catalogue.named('labTraits', trait.name),
  )
  const doubts = [
    unknown.length && `${name}: not in the catalogue: ${listed(unknown.map((trait) => trait.name))}.`,
    names.length &&
      short.length &&
      `${name} is printed with other scores than its Virtues and Flaws give. ${listed(short.map(([score, by]) => `${LAB_SCORES[score]} ${signed(by)}`))} makes up the difference.`,
  ]
  return { lab: dropped.length ? { ...lab, dropped } : lab, doubt: doubts.filter(Boolean).join(' ') }
}

const figuresIn = ({ lines }: Section): string => {
  const first = lines.findIndex(({ text }) => FIGURES.test(withSigns(text)))
  const last = lines.findLastIndex(({ text }) => FIGURES.test(withSigns(text)))
  return withSigns(
    lines
      .slice(first, first < 0 ? 0 : last + 1)
      .map(({ text }) => text)
      .join(' '),
  )
}

export const isLabFigures = (text: string): boolean => /\bRefinement:? ?[+−–-]?\d/.test(text)

export const labsIn = (sections: Section[], people: Resident[]): DraftEntry[] => {
  let standard = ''
  return sections.flatMap((section): DraftEntry[] => {
    const [titled, before, after] = LAB_TITLE.exec(section.title) ?? []
    const [own, line] = [figuresIn(section), section.heading?.line ?? 1]
    const prose = section.lines.map(({ text }) => text).join(' ')
    if (!titled) {
      if (isLabFigures(own)) standard = own
      return []
    }
    const name = titleCased(section.title)
    if (/guest|spare/i.test(titled)) {
      const count = countIn(new RegExp(`\\b(${NUMBER}) (?:\\w+ )?lab`, 'i').exec(prose)?.[1] ?? '') ?? 1
      return Array.from({ length: Math.min(count, 20) }, (_, at) => {
        const title = count > 1 ? `Guest laboratory ${at + 1}` : name
        return {
          line,
          sort: 'lab',
          input: ({ rules }) => ({ kind: 'lab', lab: labIn(rules, title, own).lab }),
          doubt: !at && count > 1 ? `${name} are read as ${count} spare ones.` : undefined,
        }
      })
    }
    const whose = before ?? after
    const owner = whose ? (namedIn(whose, people)?.name ?? whose) : magusAbove(line, people)?.name
    if (!owner && !own) return []
    const borrowed = !isLabFigures(own) && standard && /\babove\b|\bearlier\b/.test(prose)
    const [title, figures] = [whose || !owner ? name : `${owner}’s laboratory`, borrowed ? standard : own]
    return [
      {
        line,
        sort: 'lab',
        doubt: borrowed ? `${name} is given the figures of the standard laboratory further up.` : undefined,
        input({ person, rules, warn }) {
          const { lab, doubt } = labIn(rules, title, figures)
          warn(doubt)
          return { kind: 'lab', lab: { ...lab, owner: owner && person(owner) } }
        },
      },
    ]
  })
}
