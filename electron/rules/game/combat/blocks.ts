import { type Tick, ticksOf } from '#rules/game/characters/ticks'
import type { TotalName } from '#shared/total-names'
import { FORMS } from '#shared/arts'
import { formatSeason } from '#shared/season'
import type { Total } from '#shared/total'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Block } from '#shared/views/sheet'
import type { World } from '#rules/engine/ruleset'
import { artsOpened, POINTS_COST, progress } from '#rules/game/characters/scores'
import type { Character } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { fightingOf, soakOf } from './combat'
import { outlookOf } from './courses'
import { carried, encumbranceOf, gearName, loadOf } from './equipment'
import { formBonus, magicResistance } from './resistance'
import { woundName } from './wounds'

type Drawn = (world: World, who: Character) => Block

const FIGHTING = {
  headings: ['Weapon', 'Initiative', 'Attack', 'Defence', 'Damage', 'Soak'],
  signed: true,
  ownTab: true,
}

const combat: Drawn = (world, who) => {
  const ways = fightingOf(world, who)
  const soak = soakOf(world, who)
  return {
    ...FIGHTING,
    title: BODY_BLOCKS.combat,
    rows: ways.map(({ name, initiative, attack = '', defence, damage = '', range }) => [
      range ? `${name}, ${range} paces` : name,
      ...[initiative, attack, defence, damage, soak],
    ]),
  }
}

const ticksFor = (world: World, who: Character, ...totals: TotalName[]): Tick[] =>
  ticksOf(world.rules, who).filter(({ modifiers }) => modifiers.some(({ total }) => totals.includes(total)))

const tickName = ({ trait, words }: Tick): string => `${trait.name}: ${words}`

/** Each weapon, or else the fist, under each Virtue or Flaw that counts only at times. */
const atTimes: Drawn = (world, who) => ({
  ...FIGHTING,
  title: BODY_BLOCKS.atTimes,
  rows: ticksFor(world, who, 'initiative', 'attack', 'defence', 'damage', 'soak').flatMap((tick) => {
    const ways = fightingOf(world, who, [tick.tag]).filter(({ attack }) => attack)
    const armed = carried(world, who).filter(({ weapon }) => weapon).length
    return ways
      .slice(0, Math.max(1, armed))
      .map(({ name, initiative, attack = '', defence, damage = '' }) => [
        `${name} (${tickName(tick)})`,
        ...[initiative, attack, defence, damage, soakOf(world, who, [tick.tag])],
      ])
  }),
})

const equipment: Drawn = (world, who) => {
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

const resistance: Drawn = (world, who) => {
  const totals = FORMS.flatMap((form) => magicResistance(world, who, form) ?? [])
  const [any] = totals
  const sometimes = ticksFor(world, who, 'magicResistance', 'faithResistance')
    .map((tick) => [
      tickName(tick),
      ...FORMS.flatMap((form) => magicResistance(world, who, form, [tick.tag]) ?? []),
    ])
    .filter((row) => row.length > 1)
  const table = artsOpened(who)
    ? {
        headings: ['Against', ...FORMS.map((form) => form.slice(0, 2))],
        rows: [
          ['Resistance', ...totals],
          ...sometimes,
          ['Form bonus to Soak', ...FORMS.map((form) => formBonus(world, who, form))],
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

const wounds: Drawn = ({ opens }, who) => ({
  title: BODY_BLOCKS.wounds,
  headings: ['Wound', 'Cause', 'Since', 'Recovery'],
  rows: [...who.wounds.values()].map((wound) => [
    woundName(wound.severity),
    wound.cause,
    formatSeason(wound.since, opens),
    outlookOf(wound),
  ]),
  ownTab: true,
})

const reputations: Drawn = (_, who) => ({
  title: BODY_BLOCKS.reputations,
  headings: ['Known as', 'Among', 'Score'],
  rows: [...who.reputations.values()].map(({ content, type, points }) => {
    const { score, extra } = progress(points, POINTS_COST)
    return [content, type, extra ? `${score} (${extra})` : `${score}`]
  }),
  ownTab: true,
})

const gained: Drawn = ({ opens }, who) => ({
  title: 'Gained in play',
  headings: ['Virtue or Flaw', 'How', 'When'],
  rows: [...who.gained.values()].map(({ name, how, season }) => [name, how, formatSeason(season, opens)]),
})

export const blocks = (world: World, who: Character): Block[] =>
  [combat, atTimes, wounds, resistance, equipment, reputations, gained].map((drawn) => drawn(world, who))
