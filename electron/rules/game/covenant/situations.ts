import type { Catalogue } from '#rules/catalogue/catalogue'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { term, total } from '#rules/engine/total'
import type { SituationItem } from '#shared/catalogue'
import type { CovenantRecord } from '#shared/covenant-records'
import { oncePer } from '#shared/once'
import type { Term, Total } from '#shared/total'
import { counted, folded, plain, signed } from '#shared/words'
import { FINANCES, SITUATION_POINTS } from './figures'

/** A covenant's Boons and Hooks: which of the catalogue's each is, what it gives, and whether they go together. */

export type SituationKind = 'boons' | 'hooks'
export type SituationRecord = CovenantRecord<'boons'> & CovenantRecord<'hooks'>

export interface BoonOrHook extends SituationRecord {
  kind: SituationKind
  id: string
  size: SituationItem['size']
  item?: SituationItem
  /** Its figures. One that is unknown, or that the GM allows for by hand, has none. */
  gives: Partial<SituationItem>
}

const SIZE = /\b(major|minor)\b/i
const unsized = (name: string): string => name.replace(/,? ?\(?\b(?:major|minor)\b\)?/i, '')

/** "Aura", "Wealth (Major)" and "Prestige: among troubadours" are all known. A size that she chose outweighs the name's. */
const readItem = (
  kind: SituationKind,
  { name, size }: SituationRecord,
  catalogue: Catalogue,
): SituationItem | undefined => {
  const sized = size ?? SIZE.exec(name)?.[1] ?? 'minor'
  const [head = ''] = name.split(/[(:]| [-–—] /)
  for (const text of [unsized(name), unsized(head)]) {
    const item = catalogue.named(kind, `${text}, ${sized}`) ?? catalogue.named(kind, text)
    if (item) return item
  }
  return catalogue.named(kind, name)
}

/** Every aging roll and every harvest asks, and reading a name is slow. A catalogue never changes. */
const ITEMS_READ = new WeakMap<Catalogue, Map<string, SituationItem | undefined>>()

const itemOf = (
  kind: SituationKind,
  record: SituationRecord,
  { catalogue }: Ruleset,
): SituationItem | undefined => {
  const read = oncePer(ITEMS_READ, catalogue, () => new Map<string, SituationItem | undefined>())
  return oncePer(read, `${kind} ${record.size} ${record.name}`, () => readItem(kind, record, catalogue))
}

export const situationOf = (
  kind: SituationKind,
  id: string,
  record: SituationRecord,
  rules: Ruleset,
): BoonOrHook => {
  const item = itemOf(kind, record, rules)
  return {
    ...record,
    kind,
    id,
    item,
    size: record.size ?? item?.size ?? 'minor',
    gives: (!record.uncounted && item) || {},
  }
}

export const situationsOf = ({ state, rules }: Pick<World, 'state' | 'rules'>): BoonOrHook[] =>
  (['hooks', 'boons'] as const).flatMap((kind) =>
    [...state[kind]].map(([id, record]) => situationOf(kind, id, record, rules)),
  )

/** A term for each Boon or Hook that has this figure. */
export const termsFrom = (
  world: Pick<World, 'state' | 'rules'>,
  figure: (situation: BoonOrHook) => number | false | undefined,
): Term[] =>
  situationsOf(world).flatMap((one) => {
    const value = figure(one)
    return value ? term(one.name, value) : []
  })

/** The figures that one changes, in words. With none, it is for the table. */
export const givenBy = (item: Partial<SituationItem>): string[] => {
  const { aura, auraOf, health, mainIncome, addsIncome, loyalty, buildPoints, reputation } = item
  return [
    aura &&
      `${auraOf ? `${auraOf} aura` : 'Aura'} ${signed(aura)}${item.inOnePart ? ', but not for the covenfolk’s Warping' : ''}`,
    item.noAura && 'Aura 0',
    item.realm && `${item.realm} aura`,
    health && `Living Conditions ${signed(health)}`,
    mainIncome !== undefined && (mainIncome ? `Main income ${counted(mainIncome, 'pound')}` : 'No income'),
    addsIncome && `A further income of ${counted(addsIncome, 'pound')}`,
    item.interest && `Interest of ${item.interest}% of the income`,
    item.dwindles && `The source that you name loses ${item.dwindles}% a year`,
    item.building && item.size && `Upkeep of ${counted(FINANCES.buildingUpkeep[item.size], 'pound')} a year`,
    item.pence && `${counted(item.pence, 'pound')} a year for each soldier that you enter`,
    loyalty && `Loyalty points begin at ${plain(loyalty)}`,
    buildPoints && `Build Points ${signed(buildPoints)}`,
    item.freeSumma && 'That summa costs no Build Points',
    reputation && `${reputation < 0 ? 'Bad' : 'Good'} Reputation ${Math.abs(reputation)}`,
  ].filter((words) => typeof words === 'string')
}

/** Hooks pay for Boons. */
export const balanceOf = (world: World): Total =>
  total(
    'Points of Hooks left for Boons',
    termsFrom(world, ({ kind, size }) => SITUATION_POINTS[size] * (kind === 'hooks' ? 1 : -1)),
  )

const problemsOf = (
  { state }: World,
  one: BoonOrHook,
  all: readonly BoonOrHook[],
): (string | false | undefined)[] => {
  const { item, source = '' } = one
  if (!item) return []
  const find = (name: string, kind?: SituationKind): BoonOrHook | undefined =>
    all.find(
      (other) =>
        other.kind === (kind ?? other.kind) &&
        folded(unsized(other.item?.name ?? other.name)) === folded(name),
    )
  const most = item.repeatable ? (item.most ?? Infinity) : 1
  const sources = [...state.incomes.values(), ...state.visSources.values()]
  return [
    item.requires && !find(item.requires, 'hooks') && `${item.name} needs the Hook ${item.requires}.`,
    item.needsBoon && !find(item.needsBoon, 'boons') && `${item.name} needs the Boon ${item.needsBoon}.`,
    all.filter((other) => other.item === item).length > most &&
      `${item.name} can be taken ${most > 1 ? `${most} times at most` : 'only once'}.`,
    ...(item.excludes ?? []).map((name) => find(name) && `${item.name} cannot be had with ${name}.`),
    Boolean(one.gives.dwindles) &&
      !(one.from && sources.some(({ name }) => folded(name) === folded(source))) &&
      `${item.name} takes nothing yet. Under More, name a source of income or vis, and the first year.`,
  ]
}

export const situationProblems = (world: World): string[] => {
  const { value } = balanceOf(world)
  const all = situationsOf(world)
  return [
    ...(value < 0 ? [`The Boons cost ${counted(-value, 'point')} more than the Hooks give.`] : []),
    ...new Set(all.flatMap((one) => problemsOf(world, one, all)).flatMap((text) => text || [])),
  ]
}
