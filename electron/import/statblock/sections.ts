import { costOf, POINTS_COST, pointsFor } from '#rules/game/characters/scores'
import { REALMS } from '#shared/arts'
import { CHARACTERISTICS } from '#shared/character'
import { masteryOf } from '#shared/spell'
import { folded } from '#shared/words'
import { armourIn, masteryAbilitiesIn } from '../kit'
import { houseIn, kindNamed } from '../people'
import { bare, splitOutside, squeezed } from '../text'
import { readCombat, readEquipment, readPowers } from './body'
import { isNone, readAbilities, readArts, readCharacteristics, readPersonality, withSigns } from './figures'
import type { Label } from './labels'
import { figuresIn, keepAsNote, type Reading, understood, warn } from './reading'
import { addScores, fittedScore, MOST_SCORES } from './scores'
import { readSpells } from './spells'
import { readTraits } from './traits'

const addTraits = (reading: Reading, kind?: 'virtue' | 'flaw'): void => {
  const { items, rest } = readTraits(reading.section.body, kind)
  reading.sheet.traits.push(...items)
  if (rest.length || /[+−–-]\d\)?(?:[,;.]|$)/.test(reading.section.body)) keepAsNote(reading)
}

const points =
  (key: 'decrepitude' | 'warping', name: string) =>
  (reading: Reading): void => {
    const [score = 0, extra = 0] = figuresIn(reading)
    reading.sheet[key] = fittedScore(reading, name, { score, extra }, POINTS_COST)
  }

/** Fatigue Levels and Wound Penalties as everyone has them follow from Size, and say nothing of this person. */
const USUAL_LEVELS =
  /^(?:OK, 0, -1, -3, -5, Unconscious|-1 \([\d-]+\), -3 \([\d-]+\), -5 \([\d-]+\), Incapacitated \([\d+-]+\)(?:, Dead \([\d+]+\))?)\.?$/i

const DESCRIPTION = /^(?:appearance|description)\b/i

/** Only its first paragraph is sure to be about the person's looks. */
const describe = ({ section: { printed }, notes, leftovers }: Reading): void => {
  const end = notes === leftovers ? -1 : printed.search(/\.\n/)
  notes.push(end < 0 ? printed : printed.slice(0, end + 1))
  if (end >= 0) leftovers.push(printed.slice(end + 2))
}

/** How each labelled section of a stat block is read into the sheet. */
export const READERS: Record<Label, (reading: Reading) => void> = {
  name: () => undefined,
  player: () => undefined,
  notes(reading) {
    const { body, printed } = reading.section
    if (isNone(body) || USUAL_LEVELS.test(withSigns(squeezed(body)))) return
    if (DESCRIPTION.test(printed)) describe(reading)
    else keepAsNote(reading)
  },
  soak(reading) {
    // Armour that the line names becomes equipment, so it is no note.
    reading.printed.soak = figuresIn(
      armourIn(reading.section.body) ? { ...reading, leftovers: [] } : reading,
    )[0]
  },
  encumbrance(reading) {
    reading.printed.encumbrance = figuresIn(reading)[0]
  },
  longevity: (reading) => void figuresIn(reading),
  scars: ({ kit, section }) =>
    void kit.scars.push(
      ...splitOutside(section.body, ';')
        .filter((scar) => !isNone(scar))
        .slice(0, 100),
    ),
  sigil(reading) {
    const sigil = squeezed(reading.section.body)
    if (sigil.length > 200) keepAsNote(reading)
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
    if (rest.length) keepAsNote(reading)
  },
  combat({ section, printed, leftovers }) {
    const { items, rest } = readCombat(section.body)
    printed.combat.push(...items)
    if (rest.length) leftovers.push(`Combat: ${rest.join('\n')}`)
  },
  equipment(reading) {
    const { items, rest } = readEquipment(reading.section.body)
    reading.kit.gear.push(...items)
    if (rest.length) keepAsNote(reading)
  },
  powers({ section, sheet, leftovers }) {
    const { items, rest } = readPowers(section.body)
    if (items.length) (sheet.powers ??= []).push(...items)
    if (rest.length) leftovers.push(`Powers: ${rest.join('\n')}`)
  },
  house({ sheet, section }) {
    sheet.facts.house = houseIn(section.body) ?? bare(section.body)
  },
  role({ sheet, section }) {
    sheet.facts.role = bare(section.body).slice(0, 200)
  },
  kind(reading) {
    reading.sheet.facts.kind = kindNamed(reading.section.body)
    if (!reading.sheet.facts.kind) keepAsNote(reading)
  },
  born(reading) {
    reading.sheet.facts.born = figuresIn(reading)[0]
  },
  size(reading) {
    reading.sheet.facts.size = figuresIn(reading)[0]
  },
  apparentAge(reading) {
    reading.sheet.apparentAge = figuresIn(reading)[0]
  },
  decrepitude: points('decrepitude', 'Decrepitude'),
  warping: points('warping', 'Warping'),
  // They are no Warping Points, so a 5th edition saga keeps them as a note.
  twilight(reading) {
    if (!reading.rules.notation.plainPoints) return keepAsNote(reading)
    const [points = 0] = figuresIn(reading)
    reading.sheet.warping = { score: 0, extra: Math.max(0, Math.min(points, 1000)) }
  },
  might(reading) {
    reading.sheet.facts.might = figuresIn(reading)[0]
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
    if (rest.length || items.some(({ bonus }) => bonus) || /\bcun/i.test(reading.section.body))
      keepAsNote(reading)
  },
  traits: (reading) => addTraits(reading),
  virtues: (reading) => addTraits(reading, 'virtue'),
  flaws: (reading) => addTraits(reading, 'flaw'),
  personality: (reading) =>
    void reading.sheet.personality.push(
      ...understood(reading, readPersonality(reading.section.body), 'Personality Traits'),
    ),
  abilities: (reading) =>
    addScores(reading, understood(reading, readAbilities(reading.section.body), 'Abilities')),
  arts: (reading) => addScores(reading, understood(reading, readArts(reading.section.body), 'Arts')),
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
    for (const { spell, mastery } of items.slice(0, MOST_SCORES + 1 - reading.sheet.spells.length)) {
      reading.sheet.spells.push(spell)
      const name = masteryOf(spell.name)
      if (mastery && !reading.sheet.scores.some((one) => one.name === name))
        reading.sheet.scores.push({
          name,
          ...fittedScore(reading, name, mastery, costOf(reading.rules, name)),
        })
      if (mastery?.abilities) reading.kit.masteries.set(spell.name, masteryAbilitiesIn(mastery.abilities))
    }
  },
}
