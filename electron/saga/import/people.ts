import { type Kit, kitPuts } from '#import/kit'
import type { Person } from '#import/people'
import { characterFrom, compareTotals } from '#import/statblock/totals'
import type { PersonRow } from '#import/tables/roster'
import type { World } from '#rules/engine/ruleset'
import { sheetOf } from '#rules/game/sheets/sheet'
import { changesNothing, changeTo, draftOf } from '#rules/game/characters/sheet-draft'
import { blankCharacter, type Character } from '#rules/engine/state'
import { CHARACTERISTICS, KIND_NAMES, Profile } from '#shared/character'
import type { Correction, PersonReview, Place } from '#shared/contract/imports'
import type { Put } from '#shared/effects'
import { PHASE } from '#shared/entry'
import { SheetChange } from '#shared/events'
import type { Holdings } from '#shared/lists'
import { SheetDraft } from '#shared/sheet-draft'
import { counted, folded, signed } from '#shared/words'
import { peopleHandlers } from '../handlers/people'
import { parsed } from '../parse'
import type { Recording, Saga } from '../saga'
import { figuresOf } from './figures'
import { type Arrival, Held, type Intake, type Settled } from './intake'

const REASON = 'Imported'

/** Enters an opening sheet, and answers with the person's id. */
export const arrive = (
  saga: Saga,
  profile: Profile,
  change: Partial<SheetChange>,
  when: Recording,
): string => {
  const id = saga.takeIds()
  const who = `c${id}`
  const sheet = parsed(SheetChange, { ...change, kind: 'sheet', who, arrives: true })
  saga.setProfile(who, profile)
  saga.record(sheet, { ...when, id })
  return who
}

export const addPerson = (
  { saga, now }: Intake,
  profile: Profile,
  sheet: SheetDraft,
  puts: Put<Holdings>[] = [],
): string => {
  const world = saga.world(saga.journal.before({ season: now, phase: PHASE.opening, id: Infinity }), now)
  const change = changeTo(world, blankCharacter('new', profile.name, now), sheet)
  return arrive(saga, profile, { ...change, puts: [...change.puts, ...puts] }, { season: now })
}

/** A sigil and the GM's own notes are filled in where there are none. */
export const keepUndated = (
  saga: Saga,
  id: string,
  { sigil, secrets }: Pick<Kit, 'sigil' | 'secrets'>,
): void => {
  if (sigil && !saga.undated('sigils').has(id)) saga.setUndated('sigils', id, sigil)
  if (secrets && !saga.undated('secrets').has(id)) saga.setUndated('secrets', id, secrets)
}

/** Notes as Markdown, in which a single line end is kept. */
export const notesFrom = (paragraphs: string[]): string =>
  paragraphs
    .filter(Boolean)
    .join('\n\n')
    .replace(/(?<!\n)\n(?!\n)/g, '  \n')

export const personVerdict = ({ line, file }: Place, name: string): PersonReview => ({
  ...{ type: 'person', line, file, fate: 'new', reading: '', name },
  ...{ kind: 'grog', differs: false, figures: [], totals: [], notes: '' },
})

const defined = <T extends object>(facts: T): T =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as T

/** Someone who came from a roster or a log has a name and little else. */
const isBare = (who: Character): boolean =>
  !who.traits.size && !who.spells.size && CHARACTERISTICS.every((name) => !who.counts.get(name))

/** Brings someone to a sheet, and adds the notes that they lack. False if there was nothing to do. */
const update = (
  { saga, now }: Intake,
  world: World,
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
  if (changesNothing(changeTo(world, who, sheet)) && !lacking.length && player === profile.player)
    return false
  peopleHandlers['people.change'](saga, {
    id: who.id,
    profile: parsed(Profile, profile),
    sheet,
    reason: REASON,
    at: now,
  })
  return true
}

const present = (world: World): Held<Character> =>
  new Held(world.state.characters.values(), ({ name }) => [folded(name)])

export interface BlockArrival {
  read(world: World): Person
  correction: Correction
  verdict: PersonReview
}

export const enterBlocks = (intake: Intake, arrivals: BlockArrival[]): void => {
  const world = intake.saga.at(intake.now)
  const held = present(world)
  const entered = new Set<string>()
  intake.each(arrivals, ({ correction, verdict, ...arrival }): Settled => {
    const read = { ...arrival.read(world), name: verdict.name }
    read.sheet.facts = defined({ ...read.sheet.facts, kind: correction.kind ?? read.sheet.facts.kind })
    parsed(SheetDraft, read.sheet)
    const totals = compareTotals(world, read)
    const both = totals.map(({ name, printed, ours }) => `${name} ${signed(printed)} (ours ${signed(ours)})`)
    const notes = [...read.notes, ...(both.length ? [`Totals as printed: ${both.join(', ')}`] : [])]
    const profile = parsed(Profile, {
      name: read.name,
      player: read.player,
      notes: notesFrom(notes),
    })
    const sheet = parsed(SheetDraft, read.sheet)
    const puts = kitPuts(read.kit, intake.now)
    const shown = {
      ...sheetOf(world, characterFrom(world, profile.name, sheet, puts), profile),
      sigil: read.kit.sigil ?? '',
    }
    Object.assign(verdict, {
      kind: shown.kind,
      figures: figuresOf(shown, sheet.powers),
      totals,
      notes: profile.notes,
    })
    const key = folded(profile.name)
    if (entered.has(key)) return ['known', 'Given twice']
    entered.add(key)
    const who = held.claim(key)
    if (who) {
      const before = draftOf(world, who)
      const own = isBare(who)
        ? before.scores.filter(({ name }) => !sheet.scores.some((one) => one.name === name))
        : []
      const merged = {
        ...sheet,
        facts: { ...who.facts, ...sheet.facts },
        scores: [...sheet.scores, ...own],
        choices: before.choices,
      }
      verdict.differs = !isBare(who) && !changesNothing(changeTo(world, who, merged))
      if (verdict.differs && !correction.replace) {
        intake.warn(verdict, `${who.name} is in the saga with other figures, and is left as they are.`)
        return ['known', 'In the saga already, with other figures']
      }
      const updated = update(intake, world, who, profile, merged)
      // Gear and Reputations that have changed in play stay as they are, unless the sheet is replaced.
      const lacking = puts.filter(({ list, key }) => verdict.differs || (isBare(who) && !who[list].has(key)))
      if (!updated && !lacking.length) return ['known', 'In the saga already']
      if (lacking.length)
        intake.saga.record(
          parsed(SheetChange, { kind: 'sheet', who: who.id, puts: lacking, reason: REASON }),
          { season: intake.now },
        )
    }
    keepUndated(intake.saga, who?.id ?? addPerson(intake, profile, sheet, puts), read.kit)
    for (const warning of read.warnings) intake.warn(warning, `${profile.name}: ${warning.text}`)
    if (both.length)
      intake.warn(
        verdict,
        `${profile.name}: ${counted(both.length, 'total differs', 'totals differ')} from ours: ${both.slice(0, 3).join(', ')}${both.length > 3 ? ' and more' : ''}. The notes keep both.`,
      )
    return who ? ['changed', 'Takes the place of the sheet in the saga'] : ['new', 'Joins the saga']
  })
}

export const enterRoster = (intake: Intake, arrivals: Arrival<PersonRow>[]): void => {
  const { saga, now } = intake
  const world = saga.at(now)
  const held = present(world)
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
    const before = draftOf(world, who)
    const scores = [...before.scores, ...sheet.scores.filter(({ name }) => !who.xp.has(name))]
    const facts = { ...sheet.facts, ...who.facts }
    if (born && born !== facts.born)
      intake.warn(verdict, `${who.name} was born in ${facts.born} by the sheet, which is kept.`)
    const figures = isBare(who) ? { characteristics: sheet.characteristics, traits: sheet.traits } : {}
    return [
      update(intake, world, who, profile, { ...before, ...figures, facts, scores }) ? 'changed' : 'known',
      reading,
    ]
  })
}
