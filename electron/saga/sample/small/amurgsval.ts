import type { z } from 'zod'
import { characterIn } from '#rules/engine/state'
import { Activity } from '#shared/activities'
import { ARTS } from '#shared/arts'
import { CHARACTERISTICS, Profile } from '#shared/character'
import { PHASE } from '#shared/entry'
import { Event } from '#shared/events'
import { lastSeasonOf, yearOf } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import { YearEndDraft } from '#shared/views/year-end'
import { book } from '../../bookings'
import { amurgsvalHandlers } from '../../handlers/amurgsval'
import { addPerson } from '../../handlers/people'
import { seasonHandlers } from '../../handlers/seasons'
import type { Saga } from '../../saga'
import { playYearEnd } from '../../year-end'
import { FOLK, type Folk, SHELF } from './amurgsval-folk'

type Deed = z.input<typeof Activity>

const SEED = 'nebelhorn'

const join = (
  saga: Saga,
  { name, notes, characteristics, arts = [], abilities, ...sheet }: Folk,
  master?: string,
): string =>
  addPerson(
    saga,
    Profile.parse({ name, notes }),
    SheetDraft.parse({
      ...sheet,
      facts: { ...sheet.facts, master },
      confidencePoints: sheet.facts?.confidence,
      characteristics: Object.fromEntries(CHARACTERISTICS.map((key, place) => [key, characteristics[place]])),
      scores: [
        ...arts.map((score, place) => ({ name: ARTS[place], score })),
        ...Object.entries(abilities).map(([name, score]) => ({ name, score })),
      ],
    }),
    { season: saga.info.start, phase: PHASE.opening },
  )

const play = (saga: Saga): void => {
  const record = (event: z.input<typeof Event>, dice = {}): number =>
    saga.record(Event.parse(event), { season: saga.info.current, dice, seed: SEED }).id
  const plan = (season: number, deeds: Deed[]): void => {
    for (const deed of deeds)
      book(saga, { id: saga.takeIds(), season, activity: Activity.parse(deed), dice: {} })
  }
  const spend = (...deeds: Deed[]): void => {
    const { current } = saga.info
    const [year, seed] = [yearOf(current), `${SEED}/${current}`]
    plan(current, deeds)
    if (current < lastSeasonOf(year)) seasonHandlers['seasons.close'](saga, { seed })
    else playYearEnd(saga, YearEndDraft.parse({ year, seed })).run.commit()
  }

  record({ kind: 'covenant', set: { aura: 7, livingConditions: 1 } })
  const [ysentrud, corvin, hadwig, notker] = [
    join(saga, FOLK.ysentrud),
    join(saga, FOLK.corvin),
    join(saga, FOLK.hadwig),
    join(saga, FOLK.notker),
  ]
  const pia = join(saga, FOLK.pia, ysentrud)
  const [muto, herbam, ignem, terram, vim, lore] = SHELF.map(
    (text) => `b${record({ kind: 'book', book: text })}`,
  ) as [string, string, string, string, string, string]
  record({ kind: 'vis', art: 'Vim', pawns: 24, reason: 'the founders’ store' })
  record({ kind: 'vis', art: 'Muto', pawns: 9, reason: 'the founders’ store' })
  record({ kind: 'vis', art: 'Ignem', pawns: 6, reason: 'the founders’ store' })
  record({ kind: 'visSource', source: { name: 'Fog caught in the horn', art: 'Vim', pawns: 4 } })
  record({
    kind: 'visSource',
    source: { name: 'Gentians under the snow', art: 'Herbam', pawns: 3, season: 'Winter' },
  })
  const grogs = ([[0], [7], [1, 7]] as const).map((faces, place) => ({
    seed: `${SEED}/${place}`,
    trade: place ? ('guard' as const) : ('cook' as const),
    name: ['Plain Grete', 'Utz', 'Veit of the Scree'][place],
    dice: { weirdness: [...faces], 'weirdness.botch': [0] },
  }))
  amurgsvalHandlers['amurgsval.addGrogs'](saga, { grogs })

  const read = (who: string, text: string): Deed => ({ kind: 'read', who, book: text })
  const teach = (subject: string): Deed => ({ kind: 'teach', who: ysentrud, subject, pupils: [pia] })
  const chores: Deed = { kind: 'work', who: pia, shares: [{ subject: 'Magic Theory' }] }
  const scribing: Deed = { kind: 'work', who: notker, shares: [{ subject: 'Scribe Latin' }] }
  const spell = { name: 'Lantern of Cold Stone', technique: 'Creo', form: 'Ignem', level: 10 } as const
  const writing: Deed = {
    kind: 'write',
    who: hadwig,
    title: 'De Radicibus Montium',
    book: 'summa',
    subject: 'Terram',
    level: 8,
  }

  spend(teach('Muto'), read(corvin, ignem), writing, { kind: 'copy', who: notker, books: [herbam] })
  spend(read(ysentrud, lore), read(pia, muto), read(corvin, vim), writing, scribing)
  spend(
    { kind: 'inventTogether', who: corvin, partners: [hadwig], spell },
    { kind: 'extractFaerie', who: ysentrud, aura: 8, store: ysentrud, assistants: [pia] },
    scribing,
  )
  spend(
    { kind: 'studyFaerie', who: ysentrud, store: ysentrud },
    { kind: 'studyVis', who: corvin, art: 'Ignem' },
    read(hadwig, vim),
    chores,
    scribing,
  )

  record({ kind: 'visResult', who: corvin, art: 'Ignem', what: 'Candles lean toward him' })
  record({ kind: 'labMate', who: hadwig, assistant: corvin, friendly: true, earlier: 4 })
  const pieces = [
    { name: 'Wand/Staff', material: 'wood', size: 'large', opened: true },
    { name: 'Ruby', material: 'pricelessGem', size: 'tiny' },
  ] as const
  spend(
    teach('Herbam'),
    read(corvin, muto),
    { kind: 'openCompound', who: hadwig, name: 'The Beacon Staff', pieces: [...pieces] },
    scribing,
  )
  const familiar = {
    name: 'Tautropf',
    animal: 'A dew sprite',
    might: 10,
    size: -4,
    technique: 'Muto',
    form: 'Herbam',
    gold: 1,
  } as const
  spend(
    {
      kind: 'bindFaerie',
      who: ysentrud,
      familiar,
      bond: { reality: 5, magic: 20, faerieCord: 3, skills: ['Composing riddles'] },
    },
    read(pia, herbam),
    read(corvin, terram),
    read(hadwig, ignem),
    scribing,
  )
  const bridge = { name: 'Span of the Patient Scree', technique: 'Rego', form: 'Terram', level: 20 } as const
  spend(
    { kind: 'invent', who: hadwig, spell: bridge, assistants: [corvin, pia] },
    read(ysentrud, vim),
    scribing,
  )
  record({
    kind: 'story',
    title: 'The toll at the fog line',
    story:
      'A faerie herdsman closed the pass, and asked one memory of every traveller. Corvin stared him down on the scree, and has not been quite so sure of himself since.',
  })
  record(
    {
      kind: 'roll',
      roll: 'ability',
      values: { who: corvin, characteristic: 'pre', ability: 'Intimidation', easeFactor: 9, stake: 2 },
    },
    { roll: [4], 'roll.stake1': [8], 'roll.stake2': [3] },
  )
  spend(read(ysentrud, ignem), read(corvin, vim), read(hadwig, muto), chores, scribing)

  spend(teach('Creo'), read(corvin, lore), read(hadwig, herbam), scribing)
  spend(read(ysentrud, terram), read(pia, vim), read(corvin, herbam), read(hadwig, muto), scribing)
  spend(
    { kind: 'extractFaerie', who: ysentrud, aura: 8, store: ysentrud, assistants: [pia] },
    read(corvin, muto),
    read(hadwig, lore),
    scribing,
  )
  spend(read(ysentrud, vim), read(corvin, terram), read(hadwig, ignem), chores, scribing)

  const [effect = ''] = characterIn(saga.at().state, corvin).sideEffects.keys()
  plan(saga.info.current, [teach('Intellego'), { kind: 'relearn', who: corvin, effect }, scribing])
}

/** Three years of a covenant in an alpine regio, by the 3rd edition and the whole Amurgsval pack. */
export const amurgsvalSample = {
  id: 'amurgsval',
  name: 'Cornu Nebulae',
  subtitle: 'An alpine regio: 3rd edition, with the Amurgsval rules',
  edition: 3 as const,
  rules: ['amurgsval'],
  play,
}
