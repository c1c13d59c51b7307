import type { z } from 'zod'
import { DiceRoller } from '#rules/engine/dice'
import { resolve, type Resolved } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { closeYear } from '#rules/engine/season'
import { apply, blankCharacter, type Character, characterIn, count, emptyState } from '#rules/engine/state'
import { familiarOf } from '#rules/game/characters/familiar'
import { POINTS_COST, pointsFor } from '#rules/game/characters/scores'
import { changeTo, draftOf } from '#rules/game/characters/sheet-draft'
import { TYPICAL_COVENANT } from '#rules/game/creation/years-aged'
import { asFound, talismanOf } from '#rules/game/enchanting/devices'
import type { Dice } from '#shared/dice'
import type { Effect } from '#shared/effects'
import { Input } from '#shared/entry'
import type { EventOf, SheetChange } from '#shared/events'
import { lastSeasonOf, type Season } from '#shared/season'
import type { SheetDraft } from '#shared/sheet-draft'
import { EditionConverter } from './edition-converter'

const FRAIL = pointsFor(4, POINTS_COST)

/**
 * One person's life away from the saga, on a state of its own. It runs on the 5th edition's points, with
 * the saga's house rules, and the figures are put in the saga's terms on the way out.
 */
export class OffStageLife {
  readonly world: World
  readonly converter: EditionConverter
  private throws = 0

  constructor(
    private readonly home: World,
    readonly before: Character,
    private readonly seed: string,
  ) {
    const { state, season } = home
    const creature = state.characters.get(before.familiar.get('bond')?.creature ?? '')
    const names = new Map([before, creature ?? before].map(({ id, name }) => [id, { name }]))
    const own = {
      ...emptyState(names, state.undated),
      rules: state.rules,
      rulebooks: state.rulebooks,
      covenant: { ...TYPICAL_COVENANT },
    }
    this.world = { ...home, state: own, rules: home.rules.game.rulesetAt(5, own, season) }
    this.converter = new EditionConverter(home, this.world, before)
    const who = this.converter.toFifth()
    delete who.facts.offStage
    this.world.state.characters.set(who.id, who)
    const talisman = talismanOf(state, before)
    if (talisman) this.world.state.devices.set(...talisman)
    if (creature) this.world.state.characters.set(creature.id, structuredClone(creature))
  }

  get who(): Character {
    return characterIn(this.world.state, this.before.id)
  }

  at(season: Season): World {
    return { ...this.world, season }
  }

  /** Starts the person afresh from a sheet of that season. */
  begin(sheet: SheetDraft, season: Season): void {
    const { id, name } = this.before
    const change = changeTo(this.at(season), blankCharacter(id, name, season), sheet)
    apply(this.world.state, season, this.propose({ ...change, arrives: true }, season).effects)
  }

  /** Work in the laboratory, by its own rule. The yearly points stand for its exposure, and the vis is assumed. */
  work(input: z.input<typeof Input>, season: Season): void {
    const lasts = (effect: Effect): boolean => {
      if (effect.op === 'register') return effect.put.list === 'devices'
      return effect.op === 'edit'
        ? effect.who !== undefined || effect.list === 'devices'
        : 'who' in effect && (effect.op !== 'xp' || effect.who !== this.before.id)
    }
    apply(this.world.state, season, this.propose(input, season).effects.filter(lasts))
  }

  /** The year's aging and warping. The person is known to be alive today, so a roll that would leave them frail is set aside. */
  closeYear(year: number): void {
    const season = lastSeasonOf(year)
    closeYear(this.at(season), {
      nextId: 0,
      moves: () => [],
      offered: ({ key, input }) =>
        input.kind === 'aging'
          ? { key, input: { ...input, survives: true } }
          : input.kind === 'warping'
            ? { key, input }
            : null,
      roller: () => this.roller(season),
      keep: (entry) => {
        const worn = (entry?.effects ?? []).reduce(
          (sum, one) => sum + (one.op === 'count' && one.counter === 'decrepitude' ? one.by : 0),
          0,
        )
        return !worn || count(this.who, 'decrepitude') + worn < FRAIL ? entry : null
      },
    })
  }

  /** The sheet as the saga takes it today. */
  sheet(): SheetDraft {
    return this.converter.fromFifth(draftOf(this.world, this.who))
  }

  /** What takes the saga's record of the person to where the years have left them, off stage. */
  change(): SheetChange {
    const { who, before } = this
    const sheet = this.sheet()
    const extraYears = count(who, 'extraYears')
    const aged = { ...before, counts: new Map(before.counts).set('extraYears', extraYears) }
    const change = changeTo(this.home, aged, { ...sheet, facts: { ...sheet.facts, offStage: true } })
    const kept = (['career', 'ritual', 'masteries', 'scars'] as const).flatMap((list) =>
      [...who[list]].map(([key, value]) => ({ list, key, value })),
    ) as SheetChange['puts']
    const familiar = familiarOf(this.world, who)
    // It takes its id from the entry that brings it into the saga.
    if (familiar && !this.home.state.characters.has(familiar.creature))
      kept.push({ list: 'familiar', key: 'bond', value: { ...familiar, creature: undefined } })
    return { ...change, counts: { ...change.counts, extraYears }, puts: [...change.puts, ...kept] }
  }

  /** The entries that bring what he has made, or has added to his talisman, into the saga. */
  items(): EventOf<'item'>[] {
    const { state } = this.world
    return [...state.devices].flatMap(([id, device]) => {
      const had = this.home.state.devices.get(id)
      const found = { ...asFound(state, [id, device]), ...(!had && { parts: device.parts }) }
      const input = had ? { id, device: found } : { device: found, holder: this.before.id }
      return had === device ? [] : (Input.parse({ kind: 'item', ...input }) as EventOf<'item'>)
    })
  }

  /** What the rules make of an input. Whatever it makes takes its id from the season, and so clashes with no entry's. */
  propose(input: z.input<typeof Input>, season: Season, typed: Dice = {}): Resolved {
    return resolve(Input.parse(input), { ...this.at(season), id: -season, dice: this.roller(season, typed) })
  }

  private roller(season: Season, typed: Dice = {}): DiceRoller {
    return new DiceRoller(typed, `${this.seed}/${season}/${this.throws++}`)
  }
}
