import type { Kit } from '#import/kit'
import { callingName } from '#import/people'
import { blankCharacter, type Character, characterIn } from '#rules/engine/state'
import { changesNothing, changeTo, draftOf } from '#rules/game/characters/sheet-draft'
import { CHARACTERISTICS, Profile } from '#shared/character'
import { withoutUndefined } from '#shared/collections'
import type { PersonReview, Place, Verdict } from '#shared/contract/imports'
import type { Put } from '#shared/effects'
import { PHASE } from '#shared/entry'
import { SheetChange } from '#shared/events'
import type { Holdings } from '#shared/lists'
import { sameData } from '#shared/same-data'
import { SheetDraft } from '#shared/sheet-draft'
import { folded } from '#shared/words'
import { peopleHandlers } from '../handlers/people'
import { parsed } from '../parse'
import type { Recording, Saga } from '../saga'
import { Claimable, type Intake, type Option } from './intake'
import type { Fields } from './pairing'
import { type RowKind, withChanged } from './reimport'
import { withFigures } from './sheet-fields'

export const REASON = 'Imported'
const LONGEST_NOTES = 100_000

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
  try {
    saga.record(sheet, { ...when, id })
  } catch (error) {
    saga.setProfile(who, null)
    throw error
  }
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

/** A sigil is filled in where there is none, and the GM's own notes are added to. */
export const keepUndated = (
  saga: Saga,
  id: string,
  { sigil, secrets }: Pick<Kit, 'sigil' | 'secrets'>,
): void => {
  if (sigil && !saga.undated('sigils').has(id)) saga.setUndated('sigils', id, sigil)
  const had = saga.undated('secrets').get(id) ?? ''
  if (secrets && !had.includes(secrets))
    saga.setUndated('secrets', id, [had, secrets].filter(Boolean).join('\n\n').slice(0, LONGEST_NOTES))
}

/** Notes as Markdown, in which a single line end is kept. */
export const notesFrom = (paragraphs: string[]): string =>
  paragraphs
    .filter(Boolean)
    .join('\n\n')
    .replace(/(?<!\n)\n(?!\n)/g, '  \n')

export const personVerdict = ({ line, file }: Place, name: string): PersonReview => ({
  type: 'person',
  line,
  file,
  fate: 'new',
  reading: '',
  name,
  kind: 'grog',
  differs: false,
  figures: [],
  unknown: [],
  totals: [],
  notes: '',
})

/** Someone who came from a roster or a log has a name and little else. */
export const isBare = (who: Character): boolean =>
  !who.traits.size && !who.spells.size && CHARACTERISTICS.every((name) => !who.counts.get(name))

/** Brings someone to a sheet and a profile. False if there was nothing to do. */
export const update = ({ saga, now }: Intake, id: string, profile: Profile, sheet: SheetDraft): boolean => {
  const world = saga.at(now)
  const draft = parsed(SheetDraft, { ...sheet, facts: withoutUndefined(sheet.facts) })
  const same = sameData(saga.profile(id), profile)
  if (same && changesNothing(changeTo(world, characterIn(world.state, id), draft))) return false
  peopleHandlers['people.change'](saga, {
    id,
    profile: parsed(Profile, profile),
    sheet: draft,
    reason: REASON,
    at: now,
  })
  return true
}

/** A profile with the player and the notes that it lacks. */
export const filledIn = (profile: Profile, given: Profile): Profile => {
  const lacking = given.notes.split('\n').filter((line) => !profile.notes.includes(line))
  return {
    ...profile,
    player: profile.player || given.player,
    notes: [profile.notes, lacking.join('\n')].filter(Boolean).join('\n\n'),
  }
}

/** Corrects the figures that a source has changed, and leaves the rest as play has made them. */
export const correctPerson = (
  intake: Intake,
  id: string,
  { profile, sheet }: { profile: Profile; sheet: SheetDraft },
  changed: ReadonlySet<string>,
  { Notes = '' }: Fields,
): string => {
  const world = intake.saga.at(intake.now)
  const had = withChanged(intake.saga.profile(id), profile, changed, { Name: ['name'], Player: ['player'] })
  const notes =
    Notes && had.notes.includes(Notes)
      ? had.notes.replace(Notes, () => profile.notes).trim()
      : filledIn(had, profile).notes
  const draft = withFigures(draftOf(world, characterIn(world.state, id)), sheet, changed)
  update(intake, id, changed.has('Notes') ? { ...had, notes } : had, draft)
  return id
}

export const peopleRowKind = ({ saga, now }: Intake, kind: string, between: string[][]): RowKind => {
  const present = new Set(saga.at(now).state.characters.keys())
  return {
    kind,
    matchKeys: { anywhere: [['Name']], between: [['_called'], ...between] },
    exists: (id) => present.has(id),
    describe: ({ Name = '' }) => Name,
    remove: (id) => peopleHandlers['people.remove'](saga, { id }),
  }
}

/**
 * Finds whom a name means among those who were in the saga before. A near name, such as "Darius" for Darius of
 * Flambeau, is put to the GM, and is the same person until then if their figures allow it.
 */
export const namesakeFinder = (
  intake: Intake,
  names: string[],
): ((
  name: string,
  verdict: Verdict,
  claimed: ReadonlySet<string>,
  fits: (who: Character) => boolean,
) => Character | undefined) => {
  // A neighbour's people are never ours.
  const present = [...intake.saga.at(intake.now).state.characters.values()].filter(
    ({ facts }) => facts.offStage || !intake.source.neighbour,
  )
  const given = new Set(names.map(folded))
  const held = new Claimable(present, ({ name }) =>
    given.has(folded(name)) ? [folded(name)] : [`near ${callingName(name)}`],
  )
  return (name, verdict, claimed, fits) => {
    const exact = held.claim(folded(name))
    const who = exact ?? held.claim(`near ${callingName(name)}`)
    if (!who || claimed.has(who.id)) return undefined
    if (exact) return who
    const [short = '', long = ''] = [name, who.name]
      .map((one) => folded(one).replace(' house ', ' '))
      .sort((a, b) => a.length - b.length)
    // "John the Cook" is not "John the Smith".
    if (!`${long} `.startsWith(`${short} `)) return undefined
    const options: Option[] = [
      ['take', `The same person as ${who.name}`],
      ['apart', 'Another person'],
    ]
    const same = intake.choose(verdict, `same ${name}`, fits(who) ? options : options.reverse()) === 'take'
    intake.warn(verdict, `${name} is taken to be ${same ? '' : 'someone other than '}${who.name}.`)
    return same ? who : undefined
  }
}

export const unborn = (name: string, born: number): string =>
  `${name} is born in ${born}, and so is not yet born on joining the saga. Check the year.`
