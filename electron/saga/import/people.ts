import type { Block } from '#import/statblock/blocks'
import { readBlock } from '#import/statblock/read'
import { characterFrom, compareTotals } from '#import/statblock/totals'
import type { PersonRow } from '#import/tables/roster'
import type { Moment } from '#rules/ruleset'
import { sheetOf } from '#rules/sheet'
import { changesNothing, changeTo, draftOf } from '#rules/sheet-draft'
import type { Character } from '#rules/state'
import { CHARACTERISTICS, KIND_NAMES, Profile } from '#shared/character'
import type { Correction, PersonReview } from '#shared/contract/imports'
import { SheetDraft } from '#shared/sheet-draft'
import { counted, folded, signed } from '#shared/words'
import { peopleHandlers } from '../handlers/people'
import { parsed } from '../parse'
import { figuresOf } from './figures'
import { type Arrival, Held, type Intake, type Settled } from './intake'

export const addPerson = ({ saga, now }: Intake, profile: Profile, sheet: SheetDraft): string =>
  peopleHandlers['people.add'](saga, { profile, sheet, at: now }).value.id

const defined = <T extends object>(facts: T): T =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as T

/** Someone who came from a roster or a log has a name and little else. */
const isBare = (who: Character): boolean =>
  !who.traits.size && !who.spells.size && CHARACTERISTICS.every((name) => !who.counts.get(name))

/** Brings someone to a sheet, and adds the notes that they lack. False if there was nothing to do. */
const update = (
  { saga, now }: Intake,
  moment: Moment,
  who: Character,
  given: Profile,
  sheet: SheetDraft,
): boolean => {
  const { name, player, notes } = saga.profile(who.id)
  const lacking = given.notes.split('\n').filter((line) => !notes.includes(line))
  const profile = {
    name,
    player: player || given.player,
    notes: [notes, lacking.join('\n')].filter(Boolean).join('\n\n'),
  }
  if (changesNothing(changeTo(moment, who, sheet)) && !lacking.length && player === profile.player)
    return false
  peopleHandlers['people.change'](saga, {
    id: who.id,
    profile: parsed(Profile, profile),
    sheet,
    reason: 'Imported',
    at: now,
  })
  return true
}

const present = (moment: Moment): Held<Character> =>
  new Held(moment.state.characters.values(), ({ name }) => [folded(name)])

export interface BlockArrival {
  block: Block
  correction: Correction
  verdict: PersonReview
}

export const enterBlocks = (intake: Intake, arrivals: BlockArrival[]): void => {
  const moment = intake.saga.at(intake.now)
  const held = present(moment)
  const entered = new Set<string>()
  intake.each(arrivals, ({ block, correction, verdict }): Settled => {
    const read = readBlock({ ...block, name: verdict.name }, moment.rules)
    read.sheet.facts = defined({ ...read.sheet.facts, kind: correction.kind ?? read.sheet.facts.kind })
    parsed(SheetDraft, read.sheet)
    const totals = compareTotals(moment, read)
    const both = totals.map(
      ({ spell, printed, ours }) => `${spell} ${signed(printed)} (ours ${signed(ours)})`,
    )
    const notes = [...read.notes, ...(both.length ? [`Casting totals as printed: ${both.join(', ')}`] : [])]
    const profile = parsed(Profile, {
      name: read.name,
      player: read.player,
      notes: notes.join('\n\n').replace(/(?<!\n)\n(?!\n)/g, '  \n'),
    })
    const sheet = parsed(SheetDraft, read.sheet)
    const shown = sheetOf(moment, characterFrom(moment, profile.name, sheet), profile)
    Object.assign(verdict, { kind: shown.kind, figures: figuresOf(shown), totals, notes: profile.notes })
    const key = folded(profile.name)
    if (entered.has(key)) return ['known', 'Given twice']
    entered.add(key)
    const who = held.claim(key)
    if (who) {
      const before = draftOf(moment, who)
      const own = isBare(who)
        ? before.scores.filter(({ name }) => !sheet.scores.some((one) => one.name === name))
        : []
      const merged = {
        ...sheet,
        facts: { ...who.facts, ...sheet.facts },
        scores: [...sheet.scores, ...own],
        choices: before.choices,
      }
      verdict.differs = !isBare(who) && !changesNothing(changeTo(moment, who, merged))
      if (verdict.differs && !correction.replace) {
        intake.warn(verdict, `${who.name} is in the saga with other figures, and is left as they are.`)
        return ['known', 'In the saga already, with other figures']
      }
      if (!update(intake, moment, who, profile, merged)) return ['known', 'In the saga already']
    } else addPerson(intake, profile, sheet)
    for (const warning of read.warnings) intake.warn(warning, `${profile.name}: ${warning.text}`)
    if (both.length)
      intake.warn(
        verdict,
        `${profile.name}: ${counted(both.length, 'casting total differs', 'casting totals differ')} from ours: ${both.slice(0, 3).join(', ')}${both.length > 3 ? ' and more' : ''}. The notes keep both.`,
      )
    return who ? ['changed', 'Takes the place of the sheet in the saga'] : ['new', 'Joins the saga']
  })
}

export const enterRoster = (intake: Intake, arrivals: Arrival<PersonRow>[]): void => {
  const { saga, now } = intake
  const moment = saga.at(now)
  const held = present(moment)
  intake.each(arrivals, ({ item, verdict }): Settled => {
    const profile = parsed(Profile, item)
    const sheet = parsed(SheetDraft, { ...item.sheet, facts: defined(item.sheet.facts) })
    const { kind = 'grog', born, died } = sheet.facts
    const reading = [
      profile.name,
      KIND_NAMES[kind].toLowerCase(),
      born ? `born ${born}` : 'age unknown',
      died && `died ${saga.label(died)}`,
    ]
      .filter(Boolean)
      .join(', ')
    const who = held.claim(folded(profile.name))
    if (!who) {
      addPerson(intake, profile, sheet)
      return ['new', reading]
    }
    // A roster fills in what a sheet lacks, and changes nothing that it has.
    const before = draftOf(moment, who)
    const scores = [...before.scores, ...sheet.scores.filter(({ name }) => !who.xp.has(name))]
    const facts = { ...sheet.facts, ...who.facts }
    if (born && born !== facts.born)
      intake.warn(verdict, `${who.name} was born in ${facts.born} by the sheet, which is kept.`)
    const figures = isBare(who) ? { characteristics: sheet.characteristics, traits: sheet.traits } : {}
    return [
      update(intake, moment, who, profile, { ...before, ...figures, facts, scores }) ? 'changed' : 'known',
      reading,
    ]
  })
}
