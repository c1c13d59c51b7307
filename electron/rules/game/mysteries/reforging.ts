import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import { type Character, nameOf } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { characteristic } from '#rules/game/characters/scores'
import { craftTerms, workmanship } from '#rules/game/enchanting/bonuses'
import { deviceIn, pawnsInvested, putDevice } from '#rules/game/enchanting/devices'
import { payVis, visLimit } from '#rules/game/enchanting/payment'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { magnitude } from '#rules/game/magic/arts'
import { warp } from '#rules/game/warping/points'
import type { ActivityOf } from '#shared/activities'
import { sumOf } from '#shared/collections'
import type { Device } from '#shared/enchantments'
import type { Total } from '#shared/total'
import { capitalised, counted, matches } from '#shared/words'
import { type Attempt, attempt, checkInitiated, philosophiaeOf, toInitiates } from './work'

type Reforging = ActivityOf<'reforge'>

const REPAIR_EASE = 9
/** A roll that misses by more than this harms the item. */
const FLAWING = 10

/** One season's work on one device. Each way answers with the device as it is left, if it changed. */
class Forge {
  constructor(
    private readonly context: Context,
    private readonly out: Outcome,
    private readonly who: Character,
    private readonly input: Reforging,
    private readonly device: Device,
    private readonly lab: Total,
  ) {}

  repair(): Device | undefined {
    const { context, out, who, device } = this
    if (!device.lost) return void out.warn(who, `${device.name} is not broken.`)
    const terms = [
      ...characteristic(context, who, 'dex').terms,
      ...craftTerms(context, who, workmanship(context, who, { maker: who.id, craft: this.input.craft })),
    ]
    const against = REPAIR_EASE + (device.maker === who.id ? 0 : (device.runes ?? 0))
    const mended = attempt(context, out, who, { purpose: 'craft', title: 'Mending it', terms, against })
    const { failed, level } = (mended && mended.margin >= 0 && this.eachPower(this.levels)) || {
      failed: mended,
    }
    if (failed?.botched && level) this.warp(level)
    if (failed === undefined) return this.left('Repaired', { lost: undefined })
    return void (failed && out.line(who).details.push('Still broken'))
  }

  reforge(): Device | undefined {
    const { context, out, who, device } = this
    const runes = philosophiaeOf(context, who)
    const isBare = !device.powers.length
    if (device.might) return void out.warn(who, 'An automaton cannot be reforged.')
    if (isBare && device.reforged)
      return void out.warn(who, 'An item without effects can be reforged only once.')
    if (device.maker !== who.id) out.warn(who, 'Reforging another’s device takes its Lab Text.')
    const levels = isBare ? [5 * device.capacity] : this.levels.map((level) => level + (device.reforged ?? 0))
    const { failed } = this.eachPower(levels)
    if (failed === null) return undefined
    if (failed?.botched) {
      this.warp(...(isBare ? levels : this.levels))
      return this.destroyed('Destroyed in reforging')
    }
    if (failed && failed.margin >= -FLAWING) return void out.line(who).details.push('As it was')
    if (failed) {
      const powers = device.powers.toSorted((a, b) => b.level - a.level).slice(1)
      return isBare
        ? this.left('Flawed, and holds less', { capacity: Math.max(0, device.capacity - runes) })
        : this.left('Flawed, and loses its greatest effect', {
            powers: device.powers.filter((one) => powers.includes(one)),
          })
    }
    payVis(context, out, who, this.input, total('Pawns of vis', [term('Philosophiae', runes)]), ['Vim'])
    const isLesser = device.kind === 'lesser'
    if (isLesser) out.line(who).details.push('Each new effect must be finished in one season')
    return this.left(`Room for ${counted(runes, 'more pawn')}`, {
      kind: 'invested',
      capacity: (isLesser ? pawnsInvested(device) : device.capacity) + runes,
      reforged: (device.reforged ?? 0) + 5 * runes,
    })
  }

  smelt(): Device | undefined {
    const { context, out, who, device } = this
    const { failed } = this.eachPower([sumOf(this.levels)])
    if (failed === null) return undefined
    if (failed?.botched) this.warp(sumOf(this.levels))
    if (failed) return this.destroyed('Smelted, and its vis lost')
    const held = pawnsInvested(device)
    let left = Math.min(held - Math.max(1, Math.floor(held / 10)), visLimit(context.rules, who).value)
    for (const { spell, pawns } of device.powers) {
      const won = Math.max(0, Math.min(left, pawns))
      left -= won
      out.vis(this.input.store, spell.form, won)
      if (won) out.line(who).details.push(`${won} ${spell.form}`)
    }
    return this.destroyed('Smelted')
  }

  private get levels(): number[] {
    return this.device.powers.map(({ level }) => level).sort((a, b) => a - b)
  }

  /** Rolls against each level in turn. `failed` is the first roll to miss, or null while one is not thrown. */
  private eachPower(levels: readonly number[]): { failed?: Attempt | null; level?: number } {
    const terms = [term(this.lab.label, this.lab.value)]
    for (const [place, level] of levels.entries()) {
      const wanted = { purpose: `forge${place + 1}`, title: `Roll ${place + 1}`, terms, against: level }
      const tried = attempt(this.context, this.out, this.who, wanted)
      if (!tried || tried.margin < 0) return { failed: tried, level }
    }
    return {}
  }

  private warp(...levels: number[]): void {
    const points = sumOf(levels, magnitude)
    warp(this.context, this.out, this.who, points, 'Magic', 'botch')
  }

  private left(detail: string, change: Partial<Device>): Device {
    this.out.line(this.who).details.push(detail)
    return { ...this.device, ...change }
  }

  private destroyed(how: string): Device {
    return this.left(how, { lost: { season: this.context.season, how } })
  }
}

const offered = (way: Reforging['way']): ReturnType<typeof toInitiates> =>
  toInitiates('reforge', ({ state, text }) => {
    const fits = ({ name, kind, lost }: Device): boolean =>
      (kind === 'lesser' || kind === 'invested') &&
      Boolean(lost) === (way === 'repair') &&
      matches(name, text)
    const [item] = [...state.devices].find(([, device]) => fits(device)) ?? []
    return item ? { item, way } : undefined
  })

export const reforge: ActivityRule<Reforging> = {
  tone: 'lab',
  free: true,
  verbs: { reforge: offered('reforge'), repair: offered('repair'), smelt: offered('smelt') },
  resolve(input, context, out) {
    const { way } = input
    const [id, device] = deviceIn(context.state, input.item)
    out.summary = `${nameOf(context.state, input.who)} ${way}s ${device.name}`
    const task = { technique: way === 'repair' ? 'Creo' : 'Rego', form: 'Vim', tags: ['items'] } as const
    labSeason(context, out, input, `${capitalised(way)} ${device.name}`, task, (who, lab) => {
      checkInitiated(context, out, who, input.kind)
      if (device.kind !== 'lesser' && device.kind !== 'invested')
        return out.warn(who, 'Only a lesser enchantment or an invested device can be worked on so.')
      if (device.lost && way !== 'repair') return out.warn(who, `${device.name} has been lost.`)
      if (device.powers.some(({ unknown }) => unknown))
        out.warn(who, `${device.name} must first be investigated in full.`)
      const after = new Forge(context, out, who, input, device, lab)[way]()
      if (after) putDevice(out, id, after)
    })
  },
}
