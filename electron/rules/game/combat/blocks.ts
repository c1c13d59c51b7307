import { type Tick, ticksOf } from '#rules/game/characters/ticks'
import type { TotalName } from '#shared/total-names'
import { FORMS } from '#shared/arts'
import { formatSeason } from '#shared/season'
import type { Total } from '#shared/total'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Block } from '#shared/views/sheet'
import { plain } from '#shared/words'
import type { World } from '#rules/engine/ruleset'
import { withStressDie } from '#rules/game/characters/rollable'
import { artsOpened, POINTS_COST, progress, score } from '#rules/game/characters/scores'
import type { Character } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { type Fighting, fightingOf, ridingBonus, soakOf } from './combat'
import { prognosisOf } from './courses'
import { carried, encumbranceOf, gearName, loadOf } from './equipment'
import { formBonus, magicResistance, parmaResistance } from './resistance'
import { woundName } from './wounds'

type BlockOf = (world: World, who: Character) => Block

const FIGHTING = {
  headings: ['Weapon', 'Initiative', 'Attack', 'Defence', 'Damage', 'Soak'],
  signed: true,
  ownTab: true,
}

/** Wounds hinder all but Soak, and Damage takes no die. */
const fightingRow = (name: string, way: Fighting, soak: Total, who: Character): Block['rows'][number] => [
  name,
  withStressDie(way.initiative, who, 0),
  way.attack ? withStressDie(way.attack, who) : '',
  withStressDie(way.defence, who),
  way.damage ?? '',
  withStressDie(soak, undefined, 0),
]

const combat: BlockOf = (world, who) => {
  const soak = soakOf(world, who)
  return {
    ...FIGHTING,
    title: BODY_BLOCKS.combat,
    rows: fightingOf(world, who).map((way) =>
      fightingRow(way.range ? `${way.name}, ${way.range} paces` : way.name, way, soak, who),
    ),
  }
}

const ticksFor = (world: World, who: Character, ...totals: TotalName[]): Tick[] =>
  ticksOf(world, who).filter(({ modifiers }) => modifiers.some(({ total }) => totals.includes(total)))

const tickName = ({ trait, words }: Tick): string => `${trait.name}: ${words}`

/** Each weapon from the saddle, for someone who can ride. */
const mounted = (world: World, who: Character, armed: number): Block['rows'] => {
  const riding = armed ? ridingBonus(world, who).filter(({ value }) => value > 0) : []
  const raised = ({ label, terms }: Total): Total => total(`${label}, mounted`, [...terms, ...riding])
  return (riding.length ? fightingOf(world, who).slice(0, armed) : []).map((way) =>
    fightingRow(
      `${way.name} (mounted)`,
      { ...way, attack: way.attack && raised(way.attack), defence: raised(way.defence) },
      soakOf(world, who),
      who,
    ),
  )
}

/** Each weapon, or else the fist, under each Virtue or Flaw that counts only at times. */
const atTimes: BlockOf = (world, who) => {
  const armed = new Set(carried(world, who).flatMap(({ weapon }) => weapon ?? [])).size
  const ticked = ticksFor(world, who, 'initiative', 'attack', 'defence', 'damage', 'soak').flatMap((tick) =>
    fightingOf(world, who, [tick.tag])
      .filter(({ attack }) => attack)
      .slice(0, Math.max(1, armed))
      .map((way) => fightingRow(`${way.name} (${tickName(tick)})`, way, soakOf(world, who, [tick.tag]), who)),
  )
  return { ...FIGHTING, title: BODY_BLOCKS.atTimes, rows: [...ticked, ...mounted(world, who, armed)] }
}

const equipment: BlockOf = (world, who) => {
  const { burden, encumbrance } = encumbranceOf(world, who)
  const { negativeLoads } = world.rules.notation
  const written = (sum: Total): Total =>
    negativeLoads
      ? total(
          sum.label,
          sum.terms.map(({ label, value, tag }) => term(label, -value, tag)),
        )
      : sum
  const rows: Block['rows'] = [
    ...carried(world, who).map((held) => [gearName(held), written(loadOf(world, who, held))]),
    ...[...who.equipment.values()]
      .filter(({ stowed }) => stowed)
      .map((gear) => [gearName(gear), 'not carried']),
  ]
  return {
    title: BODY_BLOCKS.equipment,
    headings: ['Item', 'Load'],
    rows: rows.length
      ? [
          ...rows,
          [negativeLoads ? 'Total Load' : 'Burden', written(burden)],
          [encumbrance.label, written(encumbrance)],
        ]
      : [],
    ownTab: true,
  }
}

const sharedParma = (world: World, who: Character): Block['rows'] =>
  score(world.rules, who, 'Parma Magica') > 0
    ? [
        [
          'While sharing the Parma',
          ...FORMS.flatMap((form) => magicResistance(world, who, form, [], true) ?? []),
        ],
        ['Those whom it covers', ...FORMS.map((form) => parmaResistance(world, who, form, true))],
      ]
    : []

const resistance: BlockOf = (world, who) => {
  const totals = FORMS.flatMap((form) => magicResistance(world, who, form) ?? [])
  const [any] = totals
  const sometimes = ticksFor(world, who, 'magicResistance', 'faithResistance')
    .map((tick) => [
      tickName(tick),
      ...FORMS.flatMap((form) => magicResistance(world, who, form, [tick.tag]) ?? []),
    ])
    .filter((row) => row.length > 1)
  // A familiar has its maga's Form where that is higher than its Might.
  const table =
    artsOpened(who) || totals.some(({ value }) => value !== any?.value)
      ? {
          headings: ['Against', ...FORMS.map((form) => form.slice(0, 2))],
          note:
            any &&
            `For example, against ${FORMS[0]}: ${any.terms.map(({ label, value }) => `${label} (${plain(value)})`).join(' + ')}.`,
          rows: [
            ['Resistance', ...totals],
            ...sometimes,
            ...(artsOpened(who)
              ? [
                  ...sharedParma(world, who),
                  ['Form bonus to Soak', ...FORMS.map((form) => formBonus(world, who, form))],
                ]
              : []),
          ],
        }
      : {
          rows: [...(any ? [['Against all Forms', any]] : []), ...sometimes].map((row) =>
            row
              .slice(0, 2)
              .map((cell) => (typeof cell === 'string' ? cell : { ...cell, label: 'Magic Resistance' })),
          ),
        }
  return { title: BODY_BLOCKS.resistance, ...table, ownTab: true }
}

const wounds: BlockOf = ({ opens }, who) => ({
  title: BODY_BLOCKS.wounds,
  headings: ['Wound', 'Cause', 'Since', 'Recovery'],
  rows: [...who.wounds.values()].map((wound) => [
    woundName(wound.severity),
    wound.cause,
    formatSeason(wound.since, opens),
    prognosisOf(wound),
  ]),
  ownTab: true,
})

const reputations: BlockOf = (_, who) => ({
  title: BODY_BLOCKS.reputations,
  headings: ['Known as', 'Among', 'Score'],
  rows: [...who.reputations.values()].map(({ content, type, points }) => {
    const { score: known, extra } = progress(points, POINTS_COST)
    return [content, type, extra ? `${known} (${extra})` : `${known}`]
  }),
  ownTab: true,
})

const gained: BlockOf = ({ opens }, who) => ({
  title: 'Gained in play',
  headings: ['Virtue or Flaw', 'How', 'When'],
  rows: [...who.gained.values()].map(({ name, how, season }) => [name, how, formatSeason(season, opens)]),
})

export const blocks = (world: World, who: Character): Block[] =>
  [combat, atTimes, wounds, resistance, equipment, reputations, gained].map((blockOf) => blockOf(world, who))
