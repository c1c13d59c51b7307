import { subjectNamed } from '#rules/catalogue/abilities'
import type { Ruleset } from '#rules/engine/ruleset'
import { childhood, costOf, POINTS_COST, pointsFor, progress } from '#rules/game/characters/scores'
import { REALMS } from '#shared/arts'
import { CHARACTERISTICS, type Kind } from '#shared/character'
import type { Certainty } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import type { Figure } from '#shared/sheet-draft'
import { masteryOf } from '#shared/spell'
import { folded } from '#shared/words'
import { armourIn, masteryAbilitiesIn } from '../kit'
import { blankPerson, houseIn, kindNamed, type Person } from '../people'
import { bare, splitOutside, squeezed } from '../text'
import type { Block } from './blocks'
import {
  isNone,
  type PrintedScore,
  readAbilities,
  readArts,
  readCharacteristics,
  readPersonality,
  rounded,
  type Understood,
  withSigns,
} from './figures'
import type { Label, Section } from './labels'
import { armed, readCombat, readEquipment, readPowers } from './body'
import { ritualDoubt, ritualIn } from './ritual'
import { readSpells } from './spells'
import { readTraits } from './traits'

/** One section's view of the stat block that it adds to. */
interface Reading extends Person {
  section: Section
  rules: Ruleset
}

const keep = ({ leftovers, section }: Reading): void => void leftovers.push(section.printed)
/** `names` are the values that it is about. */
const warn = (
  reading: Reading,
  text: string,
  names: readonly string[],
  certainty: Certainty = 'doubtful',
): void => {
  const { line, label } = reading.section
  reading.warnings.push({ line, text })
  for (const name of names) reading.unsure.push({ label, name, certainty })
}

const taken = <Item>(reading: Reading, { items, rest }: Understood<Item>, what: string): Item[] => {
  if (rest.length) {
    reading.leftovers.push(`${what}: ${rest.join(', ')}`)
    warn(
      reading,
      `“${rest.join(', ').slice(0, 80)}” could not be read among the ${what}, and is kept in the notes.`,
      rest,
      'unread',
    )
  }
  return items
}

/** "2 (15)": the figures of a line. A line that says more than its figures is also kept in the notes. */
const figuresIn = (reading: Reading): [first?: number, bracketed?: number] => {
  const body = withSigns(rounded(squeezed(reading.section.body)))
  const [all = '', first, second] =
    /^([+-]?\d{1,6})(?: ?\( ?(\d{1,6})(?: (?:aging |warping )?points?| pts?| xp)? ?\))?/i.exec(body) ?? []
  if (!isNone(body.slice(all.length))) keep(reading)
  return [first ? Number(first) || 0 : undefined, second ? Number(second) : undefined]
}

/** The bracket holds the points toward the next score, but some books put the whole sum there. */
const fitted = (reading: Reading, name: string, { score, extra }: Figure, cost: number): Figure => {
  if (extra < cost * (score + 1)) return { score, extra }
  if (progress(extra, cost).score === score) return { score, extra: extra - pointsFor(score, cost) }
  reading.leftovers.push(`${name} ${score} (${extra})`)
  warn(
    reading,
    `${name} ${score} cannot have ${extra} points. The score is taken, and the points are noted.`,
    [name],
  )
  return { score, extra: 0 }
}

/** No sheet may hold more scores or spells, so reading stops at the one that has it refused. */
const MOST = 1000

const addScore = (reading: Reading, { bonus, ...printed }: PrintedScore): void => {
  const { scores } = reading.sheet
  if (scores.length > MOST) return
  const name = subjectNamed(
    printed.name.replace(' & ', ' and '),
    scores.map((one) => one.name),
  )
  if (printed.score > 200)
    throw new Refusal(`${name} ${printed.score}, on line ${reading.section.line}, is over the limit of 200.`)
  const twin = scores.find((one) => one.name === name)
  // The older editions tell two Abilities of one name apart by their brackets.
  const own = twin && printed.speciality ? `${name}: ${printed.speciality}` : name
  if (scores.some((one) => one.name === own)) {
    reading.leftovers.push(`Also listed: ${name} ${printed.score}`)
    return warn(reading, `${name} is listed twice. The first is taken.`, [name])
  }
  scores.push({ ...printed, name: own, ...fitted(reading, own, printed, costOf(reading.rules, own)) })
  if (bonus) reading.printed.bonuses.set(own, bonus)
}

/** Where one bracket can only be a whole sum and all the others fit, they are all whole sums. */
const addScores = (reading: Reading, all: PrintedScore[]): void => {
  const cost = ({ name }: PrintedScore): number => costOf(reading.rules, name)
  const bracketed = all.filter(({ extra }) => extra)
  const sums =
    bracketed.some((one) => one.extra >= cost(one) * (one.score + 1)) &&
    bracketed.every((one) => progress(one.extra, cost(one)).score === one.score)
  for (const one of all)
    addScore(
      reading,
      sums && one.extra ? { ...one, extra: one.extra - pointsFor(one.score, cost(one)) } : one,
    )
}

const addTraits = (reading: Reading, kind?: 'virtue' | 'flaw'): void => {
  const { items, rest } = readTraits(reading.section.body, kind)
  reading.sheet.traits.push(...items)
  if (rest.length || /[+−–-]\d\)?(?:[,;.]|$)/.test(reading.section.body)) keep(reading)
}

const points =
  (key: 'decrepitude' | 'warping', name: string) =>
  (reading: Reading): void => {
    const [score = 0, extra = 0] = figuresIn(reading)
    reading.sheet[key] = fitted(reading, name, { score, extra }, POINTS_COST)
  }

/** Fatigue Levels and Wound Penalties as everyone has them follow from Size, and say nothing of this person. */
const USUAL =
  /^(?:OK, 0, -1, -3, -5, Unconscious|-1 \([\d-]+\), -3 \([\d-]+\), -5 \([\d-]+\), Incapacitated \([\d+-]+\)(?:, Dead \([\d+]+\))?)\.?$/i

const DESCRIPTION = /^(?:appearance|description)\b/i

/** Only its first paragraph is sure to be about the person's looks. */
const describe = ({ section: { printed }, notes, leftovers }: Reading): void => {
  const end = notes === leftovers ? -1 : printed.search(/\.\n/)
  notes.push(end < 0 ? printed : printed.slice(0, end + 1))
  if (end >= 0) leftovers.push(printed.slice(end + 2))
}

const READERS: Record<Label, (reading: Reading) => void> = {
  name: () => undefined,
  player: () => undefined,
  notes: (reading) =>
    isNone(reading.section.body) || USUAL.test(withSigns(squeezed(reading.section.body)))
      ? undefined
      : DESCRIPTION.test(reading.section.printed)
        ? describe(reading)
        : keep(reading),
  soak: (reading) =>
    void ([reading.printed.soak] = figuresIn(
      armourIn(reading.section.body) ? { ...reading, leftovers: [] } : reading,
    )),
  encumbrance: (reading) => void ([reading.printed.encumbrance] = figuresIn(reading)),
  longevity: (reading) => void figuresIn(reading),
  scars: ({ kit, section }) =>
    void kit.scars.push(
      ...splitOutside(section.body, ';')
        .filter((scar) => !isNone(scar))
        .slice(0, 100),
    ),
  sigil(reading) {
    const sigil = squeezed(reading.section.body)
    if (sigil.length > 200) keep(reading)
    else if (!isNone(sigil)) reading.kit.sigil = sigil
  },
  reputations(reading) {
    const { items, rest } = readAbilities(reading.section.body.replace(/\+ ?(?=\d)/g, ''))
    for (const { name, speciality = 'Local', score, extra } of items)
      reading.kit.reputations.push({
        content: name,
        type: speciality,
        points: pointsFor(score, POINTS_COST) + Math.round(extra),
      })
    if (rest.length) keep(reading)
  },
  combat({ section, printed, leftovers }) {
    const { items, rest } = readCombat(section.body)
    printed.combat.push(...items)
    if (rest.length) leftovers.push(`Combat: ${rest.join('\n')}`)
  },
  equipment(reading) {
    const { items, rest } = readEquipment(reading.section.body)
    reading.kit.gear.push(...items)
    if (rest.length) keep(reading)
  },
  powers({ section, sheet, leftovers }) {
    const { items, rest } = readPowers(section.body)
    if (items.length) (sheet.powers ??= []).push(...items)
    if (rest.length) leftovers.push(`Powers: ${rest.join('\n')}`)
  },
  house: ({ sheet, section }) => void (sheet.facts.house = houseIn(section.body) ?? bare(section.body)),
  role: ({ sheet, section }) => void (sheet.facts.role = bare(section.body).slice(0, 200)),
  kind: (reading) => void ((reading.sheet.facts.kind = kindNamed(reading.section.body)) ?? keep(reading)),
  born: (reading) => void ([reading.sheet.facts.born] = figuresIn(reading)),
  size: (reading) => void ([reading.sheet.facts.size] = figuresIn(reading)),
  apparentAge: (reading) => void ([reading.sheet.apparentAge] = figuresIn(reading)),
  decrepitude: points('decrepitude', 'Decrepitude'),
  warping: points('warping', 'Warping'),
  // They are no Warping Points, so a 5th edition saga keeps them as a note.
  twilight(reading) {
    if (!reading.rules.notation.plainPoints) return keep(reading)
    const [points = 0] = figuresIn(reading)
    reading.sheet.warping = { score: 0, extra: Math.max(0, Math.min(points, 1000)) }
  },
  might(reading) {
    ;[reading.sheet.facts.might] = figuresIn(reading)
    reading.sheet.facts.ageless = true
    reading.sheet.facts.alignedWith = REALMS.find((realm) =>
      folded(reading.section.printed).startsWith(folded(realm)),
    )
  },
  age(reading) {
    const [age, bracketed] = figuresIn(reading)
    const said = /(?:apparent(?:ly)?(?: age)?|appears|looks):? (\d{1,3})\b/i.exec(reading.section.body)?.[1]
    reading.sheet.age = age
    reading.sheet.apparentAge ??= bracketed ?? (said ? Number(said) : undefined)
  },
  confidence(reading) {
    const [score, held = 0] = figuresIn(reading)
    if (score) reading.sheet.facts.confidence = score
    reading.sheet.confidencePoints = held
  },
  characteristics(reading) {
    const { items, rest } = readCharacteristics(reading.section.body)
    for (const { name, score, bracket } of items) {
      reading.sheet.characteristics[name] = score
      if (bracket) reading.sheet.agingPoints[name] = bracket
    }
    const missing = CHARACTERISTICS.filter((name) => !items.some((one) => one.name === name))
    if (missing.length)
      warn(
        reading,
        `Only ${8 - missing.length} of the 8 Characteristics could be read. The rest are 0.`,
        missing,
        'unread',
      )
    if (rest.length || items.some(({ bonus }) => bonus) || /\bcun/i.test(reading.section.body)) keep(reading)
  },
  traits: (reading) => addTraits(reading),
  virtues: (reading) => addTraits(reading, 'virtue'),
  flaws: (reading) => addTraits(reading, 'flaw'),
  personality: (reading) =>
    void reading.sheet.personality.push(
      ...taken(reading, readPersonality(reading.section.body), 'Personality Traits'),
    ),
  abilities: (reading) =>
    addScores(reading, taken(reading, readAbilities(reading.section.body), 'Abilities')),
  arts: (reading) => addScores(reading, taken(reading, readArts(reading.section.body), 'Arts')),
  spells(reading) {
    const { items, rest } = readSpells(reading.section.body)
    reading.leftovers.push(...rest)
    for (const line of rest.filter((one) => /\([A-Z]\w[A-Z(]/.test(one)))
      warn(
        reading,
        `“${line.slice(0, 80)}” has no Arts and level that can be read, and is kept in the notes.`,
        [line],
        'unread',
      )
    reading.printed.spells.push(...items)
    for (const { spell, mastery } of items.slice(0, MOST + 1 - reading.sheet.spells.length)) {
      reading.sheet.spells.push(spell)
      const name = masteryOf(spell.name)
      if (mastery && !reading.sheet.scores.some((one) => one.name === name))
        reading.sheet.scores.push({ name, ...fitted(reading, name, mastery, costOf(reading.rules, name)) })
      if (mastery?.abilities) reading.kit.masteries.set(spell.name, masteryAbilitiesIn(mastery.abilities))
    }
  },
}

const kindOf = ({ sheet }: Person, hasArts: boolean, cunning: boolean): Kind => {
  const has = (name: string): boolean => sheet.traits.some((trait) => folded(trait.name) === name)
  if (has('hermetic magus')) return 'magus'
  if (has('apprentice') || (hasArts && (sheet.age ?? 99) < 18)) return 'apprentice'
  if (hasArts) return 'magus'
  if (sheet.facts.might || cunning) return 'creature'
  if ((sheet.age ?? 99) < 14) return 'child'
  return sheet.facts.confidence ? 'companion' : 'grog'
}

/** Our sheet takes childhood off by itself, so what the text has already taken off is put back. */
const growUp = ({ sheet }: Person, text: string): void => {
  const young = childhood(sheet.facts.might ? null : (sheet.age ?? null))
  if (sheet.facts.size !== undefined) sheet.facts.size -= young.size
  if (!young.characteristics || /characteristics? modifier/i.test(text)) return
  for (const name of CHARACTERISTICS)
    sheet.characteristics[name] = (sheet.characteristics[name] ?? 0) - young.characteristics
}

export const readBlock = (
  { line, name, sections, amid, facts: told, doubts = [] }: Block,
  rules: Ruleset,
): Person => {
  const bodyOf = (wanted: Label): string => sections.find(({ label }) => label === wanted)?.body ?? ''
  const block = { ...blankPerson(line, name), sections, player: bare(bodyOf('player')) }
  if (amid) block.leftovers = []
  for (const section of sections) READERS[section.label]({ ...block, section, rules })
  const { facts } = block.sheet
  const text = sections.map(({ printed }) => squeezed(printed)).join('\n')
  const hasArts = sections.some(({ label, body }) => label === 'arts' && /\d/.test(body))
  facts.kind ??= kindOf(block, hasArts, /\bcun/i.test(bodyOf('characteristics')))
  if (hasArts) facts.house ??= houseIn(name)
  const ritual = amid ? undefined : ritualIn(text)
  if (ritual) facts.longevity = ritual.bonus
  // A write-up's only doubts about a block's figures are those of a ritual that its prose gives.
  const rituals = ritual && !/longevity \w+[:,]/i.test(ritual.sentence) ? [ritualDoubt(line, ritual)] : doubts
  for (const from of rituals) block.unsure.push({ label: 'longevity', certainty: 'doubtful', from })
  Object.assign(
    facts,
    Object.fromEntries(Object.entries(told ?? {}).filter(([, value]) => value !== undefined)),
  )
  block.warnings.push(...rituals)
  growUp(block, text)
  armed(block, bodyOf('soak'))
  return block
}
