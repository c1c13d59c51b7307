import { type Command, InvalidArgumentError } from 'commander'
import { parseFaces } from '#shared/dice'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf } from '#shared/season'
import type { YearEndDraft, YearEndPreview } from '#shared/views/year-end'
import { counted } from '#shared/words'
import { type OpenSaga, withSaga } from '../client'
import { personNamed } from '../lookup'
import { dryRunOption, jsonOption, seedOption } from '../options'
import { NOTHING_CHANGED, print, printJson, warn } from '../output'
import { withProgress } from '../progress'
import { agingRolls, yearText } from '../year-text'

type TypedDie = [name: string, faces: string]

interface Options {
  seed?: string
  dice?: TypedDie[]
  dryRun?: boolean
  json?: boolean
}

const typedDie = (text: string, earlier: TypedDie[] = []): TypedDie[] => {
  const [, name, faces] = /^(.+)=(.*)$/.exec(text) ?? []
  if (name === undefined || faces === undefined) throw new InvalidArgumentError('Type it as "Hamo=1,4".')
  return [...earlier, [name.trim(), faces]]
}

const withAgingDice = async (
  { call }: OpenSaga,
  draft: YearEndDraft,
  typed: TypedDie[],
): Promise<YearEndDraft> => {
  if (!typed.length) return draft
  const living = (await call('people.list', { at: lastSeasonOf(draft.year) })).filter(({ alive }) => alive)
  const { items } = await call('yearEnd.preview', { draft })
  const dice: YearEndDraft['dice'] = {}
  for (const [name, faces] of typed) {
    const who = personNamed(name, living, 'living')
    const key = `aging:${who.id}`
    if (!items.some((item) => item.key === key && !item.skipped))
      throw new Refusal(`${who.name} makes no aging roll in ${draft.year}.`)
    if (dice[key]) throw new Refusal(`${who.name} is given two aging dice.`)
    dice[key] = { ...draft.dice[key], aging: parseFaces(faces) }
  }
  return { ...draft, dice: { ...draft.dice, ...dice } }
}

const isBegun = ({ dice, choices, skipped }: YearEndDraft): boolean =>
  Object.keys({ ...dice, ...choices }).length + skipped.length > 0

const warnings = ({ needs, gaps }: YearEndPreview): string[] => [
  ...needs,
  ...(gaps.length ? [`Left empty, for want of a plan or routine: ${counted(gaps.length, 'season')}.`] : []),
]

const closeYear = async (saga: OpenSaga, { seed, dice = [], dryRun, json }: Options): Promise<void> => {
  const kept = await saga.call('yearEnd.draft', {})
  const draft = await withAgingDice(saga, { ...kept, seed: seed ?? kept.seed }, dice)
  const outcome = await withProgress(`Closing ${draft.year}`, () =>
    saga.call(dryRun ? 'yearEnd.preview' : 'yearEnd.commit', { draft }),
  )
  if (isBegun(kept)) warn(['This year’s end was begun in the app. The dice and choices made there are used.'])
  warn(warnings(outcome))
  if (json)
    printJson({ year: draft.year, seed: draft.seed, aging: agingRolls(outcome), report: outcome.report })
  else
    print(
      yearText(outcome),
      '',
      dryRun ? `${NOTHING_CHANGED} For these dice, use --seed ${draft.seed}` : `${draft.year} is closed.`,
    )
}

export const yearEndCommand = (program: Command): Command =>
  program
    .command('year-end')
    .description('close the current year: training, harvest, aging and warping')
    .argument('<file>', 'the saga')
    .addOption(seedOption())
    .option('--dice <name=faces>', 'someone’s aging die, as in "Hamo=1,4"; once for each person', typedDie)
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action((file: string, options: Options) => withSaga(file, (saga) => closeYear(saga, options)))
