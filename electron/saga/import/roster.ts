import { callingName } from '#import/people'
import type { PersonRow } from '#import/tables/roster'
import { findTrait } from '#rules/catalogue/index'
import type { Character } from '#rules/engine/state'
import { draftOf } from '#rules/game/characters/sheet-draft'
import { KIND_NAMES, Profile } from '#shared/character'
import { withoutUndefined } from '#shared/collections'
import type { Verdict } from '#shared/contract/imports'
import { yearOf } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import { parsed } from '../parse'
import { enterRows, LEAVE, TAKE } from './reimport'
import { noEffect } from './figures'
import type { Incoming, Intake } from './intake'
import { type Fields, withoutBlanks } from './pairing'
import {
  addPerson,
  correctPerson,
  filledIn,
  isBare,
  keepUndated,
  namesakeFinder,
  peopleRowKind,
  unborn,
  update,
} from './people'
import { factLabel, sheetFields } from './sheet-fields'

interface Given {
  profile: Profile
  sheet: SheetDraft
  verdict: Verdict
}

const BORN = factLabel('born')

/** A roster fills in what a sheet lacks. Where the two differ, a full sheet is kept unless the GM says otherwise. */
const fillIn = (intake: Intake, who: Character, given: Given): boolean => {
  const { saga, now } = intake
  const { profile, sheet, verdict } = given
  const before = draftOf(saga.at(now), who)
  const [ours, theirs] = [sheetFields(saga.profile(who.id), before), sheetFields(profile, sheet)]
  const differing = ['Player', 'Role', 'House', BORN].filter(
    (label) => ours[label] && theirs[label] && ours[label] !== theirs[label],
  )
  const scores = [...before.scores, ...sheet.scores.filter(({ name }) => !who.xp.has(name))]
  const figures = isBare(who) ? { characteristics: sheet.characteristics, traits: sheet.traits } : {}
  const facts = { ...sheet.facts, ...who.facts }
  const filled = update(intake, who.id, filledIn(saga.profile(who.id), profile), {
    ...before,
    ...figures,
    facts,
    scores,
  })
  if (!differing.length) return filled
  verdict.differences = differing.map((label) => `${label}: ${ours[label]} → ${theirs[label]}`)
  const usual = isBare(who) ? [TAKE, LEAVE] : [LEAVE, TAKE]
  const taken =
    (verdict.question ? usual[0]?.[0] : intake.choose(verdict, `roster ${profile.name}`, usual)) === 'take'
  intake.warn(
    verdict,
    `${who.name} ${taken ? 'is corrected' : 'differs from the sheet, which is kept'}. ${verdict.differences.join('; ')}.`,
  )
  if (taken) correctPerson(intake, who.id, given, new Set(differing), {})
  return filled || taken
}

export const enterRoster = (intake: Intake, incomingRows: Incoming<PersonRow>[]): void => {
  const { saga, now } = intake
  const rows = intake.read(incomingRows, ({ item }) => {
    const profile = parsed(Profile, item)
    const sheet = parsed(SheetDraft, { ...item.sheet, facts: withoutUndefined(item.sheet.facts) })
    const { born, died } = sheet.facts
    // An age, or a death without a date, would come to another figure in another season.
    const fields: Fields = withoutBlanks({
      ...sheetFields(profile, sheet),
      [BORN]: item.age === undefined ? born : `aged ${item.age}`,
      [factLabel('died')]: died && (died === now ? 'yes' : saga.label(died)),
      _called: callingName(profile.name),
    })
    return { profile, sheet, fields }
  })
  const namesake = namesakeFinder(
    intake,
    rows.map(({ profile }) => profile.name),
  )
  enterRows(intake, peopleRowKind(intake, 'roster', [[`${BORN}!`, 'Role']]), rows, (row, claimed) => {
    const { profile, sheet, verdict, hidden, secret } = row
    const { kind = 'grog', born, died } = sheet.facts
    const reading = [
      profile.name,
      KIND_NAMES[kind].toLowerCase(),
      born ? `born ${born}` : 'age unknown',
      died && `died ${saga.label(died)}`,
    ]
      .filter(Boolean)
      .join(', ')
    return {
      reading,
      add() {
        const who = namesake(
          profile.name,
          verdict,
          claimed,
          ({ facts }) => !born || !facts.born || Math.abs(born - facts.born) < 3,
        )
        // What a hidden row says of someone whom the players know is for the GM alone.
        if (who && hidden)
          keepUndated(saga, who.id, { secrets: [sheet.facts.role, profile.notes].filter(Boolean).join('\n') })
        const fate = !who ? 'new' : !hidden && fillIn(intake, who, row) ? 'changed' : 'known'
        const id = who?.id ?? addPerson(intake, profile, sheet)
        if (hidden && !who) intake.hide({ what: 'person', id })
        const own = noEffect(sheet.traits.filter(({ name }) => !findTrait(name)))
        intake.warn(verdict, own && `${profile.name}: ${own}`)
        intake.warn(verdict, !!born && born > yearOf(now) && unborn(profile.name, born))
        return { id, settled: [fate, reading] }
      },
      correct: (id, changed, before) => correctPerson(intake, id, row, changed, before),
      settled: (id) => keepUndated(saga, id, { secrets: secret }),
    }
  })
}
