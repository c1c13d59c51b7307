import { kitPuts } from '#import/kit'
import { callingName, type Person } from '#import/people'
import { characterFrom, compareTotals } from '#import/statblock/totals'
import { findTrait } from '#rules/catalogue/index'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { changesNothing, changeTo, draftOf } from '#rules/game/characters/sheet-draft'
import { sheetOf } from '#rules/game/sheets/sheet'
import { CHARACTERISTIC_NAMES, Profile } from '#shared/character'
import { withoutUndefined } from '#shared/collections'
import type { Correction, PersonReview } from '#shared/contract/imports'
import type { Put } from '#shared/effects'
import { SheetChange } from '#shared/events'
import type { Holdings } from '#shared/lists'
import { SheetDraft } from '#shared/sheet-draft'
import { counted, folded, signed } from '#shared/words'
import { parsed } from '../parse'
import { type Entered, enterRows } from './reimport'
import { figuresOf, unknownIn, unknownWarning } from './figures'
import type { Intake, Option, RowOutcome } from './intake'
import type { Fields } from './pairing'
import {
  addPerson,
  correctPerson,
  filledIn,
  isBare,
  keepUndated,
  namesakeFinder,
  notesFrom,
  peopleRowKind,
  REASON,
  update,
} from './people'
import { areAlike, putLabel, sheetFields } from './sheet-fields'

export interface IncomingBlock {
  read(world: World): Person
  correction: Correction
  verdict: PersonReview
  hidden?: boolean
}

interface Read extends IncomingBlock {
  person: Person
  profile: Profile
  sheet: SheetDraft
  puts: Put<Holdings>[]
  fields: Fields
}

const readOne = (
  intake: Intake,
  world: World,
  { correction, verdict, read }: IncomingBlock,
): Omit<Read, keyof IncomingBlock> => {
  const person = { ...read(world), name: verdict.name }
  person.sheet.facts = withoutUndefined({
    ...person.sheet.facts,
    kind: correction.kind ?? person.sheet.facts.kind,
  })
  person.sheet.traits = person.sheet.traits.map((trait) => {
    const name = Object.hasOwn(correction.traits ?? {}, trait.name)
      ? correction.traits?.[trait.name]
      : undefined
    return name ? { ...trait, name, kind: findTrait(name)?.entry.kind ?? trait.kind } : trait
  })
  parsed(SheetDraft, person.sheet)
  const totals = compareTotals(world, person)
  const both = totals.map(({ name, printed, ours }) => `${name} ${signed(printed)} (ours ${signed(ours)})`)
  if (both.length) {
    person.leftovers.push(`Totals as printed: ${both.join(', ')}`)
    person.warnings.push({
      line: verdict.line,
      text: `${counted(both.length, 'total differs', 'totals differ')} from ours: ${both.slice(0, 3).join(', ')}${both.length > 3 ? ' and more' : ''}. The notes keep both.`,
    })
  }
  const profile = parsed(Profile, {
    name: person.name,
    player: person.player,
    notes: notesFrom(person.notes),
  })
  const sheet = parsed(SheetDraft, person.sheet)
  const puts = kitPuts(person.kit, intake.now)
  const shown = {
    ...sheetOf(world, characterFrom(world, profile.name, sheet, puts), profile),
    sigil: person.kit.sigil ?? '',
  }
  verdict.unknown = unknownIn(shown)
  const own = unknownWarning(shown)
  const traits = person.sections.find(({ label }) => ['traits', 'virtues', 'flaws'].includes(label))
  if (own) person.warnings.unshift({ line: traits?.line ?? verdict.line, text: own })
  for (const { name } of totals) person.unsure.push({ label: 'spells', name, certainty: 'doubtful' })
  if (person.leftovers !== person.notes)
    person.kit.secrets = notesFrom([person.kit.secrets ?? '', ...person.leftovers])
  Object.assign(verdict, {
    kind: shown.kind,
    figures: figuresOf(shown, verdict, person, sheet.powers),
    totals,
    notes: profile.notes,
    secrets: person.kit.secrets,
  })
  return {
    person,
    profile,
    sheet,
    puts,
    fields: { ...sheetFields(profile, sheet, puts), _called: callingName(profile.name) },
  }
}

/** Of two sheets under one name, the later is the same person's if their Characteristics mostly agree. */
const withoutTwins = (intake: Intake, rows: Read[]): Read[] => {
  const kept: Read[] = []
  const byName = new Map<string, Read[]>()
  for (const row of rows) {
    const { name } = row.profile
    const namesakes = byName.get(folded(name)) ?? []
    const twin = namesakes.find(({ fields }) => areAlike(fields, row.fields)) ?? namesakes[0]
    const figures = ({ fields }: Read): string =>
      JSON.stringify({ ...fields, Notes: '', Name: '', _called: '' })
    if (twin && figures(twin) === figures(row)) {
      Object.assign(row.verdict, { fate: 'known', reading: 'Given twice' })
      continue
    }
    const options: Option[] = [
      ['take', `A later sheet of the same ${name}`],
      ['apart', 'Another person'],
    ]
    const same =
      twin &&
      intake.choose(
        row.verdict,
        `twin ${name}`,
        areAlike(twin.fields, row.fields) ? options : options.reverse(),
      ) === 'take'
    if (same) {
      Object.assign(twin.verdict, {
        fate: 'passed',
        reading: `An earlier sheet. That on line ${row.verdict.line} is taken.`,
      })
      kept.splice(kept.indexOf(twin), 1)
      namesakes.splice(namesakes.indexOf(twin), 1)
    }
    if (twin)
      row.verdict.name =
        row.profile.name =
        row.fields.Name =
          same ? twin.profile.name : `${name} (${namesakes.length + 1})`
    if (twin)
      intake.warn(
        row.verdict,
        `Two sheets are headed ${name}. ${same ? 'They are taken for one person, and the later one holds.' : `They are taken for two people, and this one is named ${row.profile.name}.`}`,
      )
    byName.set(folded(name), [...namesakes, row])
    kept.push(row)
  }
  return kept
}

const recordPuts = ({ saga, now }: Intake, who: string, puts: unknown[]): void => {
  if (puts.length)
    saga.record(parsed(SheetChange, { kind: 'sheet', who, puts, reason: REASON }), { season: now })
}

const TAKEN: RowOutcome = ['changed', 'Takes the place of the sheet in the saga']
const KNOWN = 'In the saga already'

/** Someone who has a sheet from elsewhere keeps it, unless the GM says otherwise. A bare name is filled in. */
const merge = (
  intake: Intake,
  who: Character,
  { profile, sheet, puts, verdict, correction }: Read,
): RowOutcome => {
  const world = intake.saga.at(intake.now)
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
    return ['known', `${KNOWN}, with other figures`]
  }
  // Gear and Reputations that have changed in play stay as they are, unless the sheet is replaced.
  const lacking = puts.filter(({ list, key }) => verdict.differs || (isBare(who) && !who[list].has(key)))
  const updated = update(intake, who.id, filledIn(intake.saga.profile(who.id), profile), merged)
  recordPuts(intake, who.id, lacking)
  return updated || lacking.length ? TAKEN : ['known', KNOWN]
}

export const enterBlocks = (intake: Intake, incomingRows: IncomingBlock[]): void => {
  const { saga, now } = intake
  const world = saga.at(now)
  const rows = withoutTwins(
    intake,
    intake.read(incomingRows, (incoming) => readOne(intake, world, incoming)),
  )
  const namesake = namesakeFinder(
    intake,
    rows.map(({ profile }) => profile.name),
  )
  const sort = peopleRowKind(intake, 'blocks', [
    Object.values(CHARACTERISTIC_NAMES)
      .map((name) => `${name}!`)
      .concat('Age'),
  ])
  enterRows(intake, sort, rows, (row, claimed) => {
    const { person, profile, sheet, puts, verdict, fields, hidden } = row
    const add = (): Entered => {
      const fits = (one: Character): boolean =>
        isBare(one) || areAlike(sheetFields(profile, draftOf(world, one)), fields)
      const who = namesake(profile.name, verdict, claimed, fits)
      if (who) {
        const settled = merge(intake, who, row)
        return { id: verdict.differs && settled[0] === 'known' ? '' : who.id, settled }
      }
      const id = addPerson(intake, profile, sheet, puts)
      if (hidden) intake.hide({ what: 'person', id })
      return { id, settled: ['new', 'Joins the saga'] }
    }
    return {
      reading: KNOWN,
      add,
      isLikelyAnother: (before) => !row.correction.replace && !areAlike(before, fields),
      correct(id, changed, before) {
        const who = saga.at(now).state.characters.get(id)
        const held = (['equipment', 'reputations', 'scars', 'masteries'] as const).flatMap((list) =>
          [...(who?.[list].keys() ?? [])].map((key) => ({ list, key, value: null })),
        )
        correctPerson(intake, id, row, changed, before)
        recordPuts(
          intake,
          id,
          [...held.filter((put) => !fields[putLabel(put)]), ...puts].filter((put) =>
            changed.has(putLabel(put)),
          ),
        )
        return id
      },
      settled(id, fate) {
        const who = row.correction.replace && saga.at(now).state.characters.get(id)
        if (who && !verdict.differs) merge(intake, who, row)
        if (fate === 'known') return
        keepUndated(saga, id, person.kit)
        for (const trait of person.kit.hiddenTraits ?? []) intake.hide({ what: 'trait', id, trait })
        for (const { line, text } of person.warnings) intake.warn(verdict, `${profile.name}: ${text}`, line)
      },
    }
  })
}
