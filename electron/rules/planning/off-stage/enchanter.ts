import type { z } from 'zod'
import type { Random } from '#rules/engine/dice'
import { overdrawn } from '#rules/engine/outcome'
import { scoreInUse } from '#rules/game/characters/scores'
import { shapeBonuses } from '#rules/game/enchanting/bonuses'
import { type DeviceEntry, pawnsInvested, talismanOf } from '#rules/game/enchanting/devices'
import { talismanCapacity } from '#rules/game/enchanting/talismans'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { ARTS, type Form, isForm } from '#shared/arts'
import type { Part, Power } from '#shared/enchantments'
import type { Input } from '#shared/entry'
import { firstSeasonOf, type Season } from '#shared/season'
import type { Spell } from '#shared/spell'
import { capitalised, listed } from '#shared/words'
import { oneOf, shuffled } from './random'
import type { OffStageLife } from './life'

type Work = z.input<typeof Input>
type Vessel = readonly [noun: string, part: Part, shape: string]

/** Core book, After Apprenticeship: the pawns of a year, for each point of Magic Theory. */
const PAWNS_A_YEAR = 5
const MOST_IN_TALISMAN = 5
/** How many of his spells he considers for one piece of work. */
const TRIES = 12

const STAFF: Vessel = ['staff', { material: 'wood', size: 'large' }, 'Wand/Staff']
const WAND: Vessel = ['wand', { material: 'wood', size: 'small' }, 'Wand/Staff']
const RING: Vessel = ['ring', { material: 'silver', size: 'tiny' }, 'Ring']
const KNIFE: Vessel = ['knife', { material: 'baseMetal', size: 'small' }, 'Dagger/Knife']
const AMULET: Vessel = ['amulet', { material: 'hardStone', size: 'tiny' }, 'Necklace']

/** What is set in the talisman of a magus of each Form. */
// prettier-ignore
const ORNAMENTS: Record<Form, string> = {
  Animal: 'Magnetite', Aquam: 'Jade', Auram: 'Wood from a Tree Struck by Lightning', Corpus: 'Amber', Herbam: 'Wood, dead',
  Ignem: 'Ruby', Imaginem: 'Opal', Mentem: 'Amethyst', Terram: 'Silver', Vim: 'Sapphire',
}

/** One year of an off-stage magus's enchanting, each season by its own rule. He takes on only what the rules find no fault with. */
export class Enchanter {
  private readonly made: string[] = []
  private season: Season
  private readonly end: Season
  private pawns: number

  constructor(
    private readonly life: OffStageLife,
    private readonly random: Random,
    private readonly favours: readonly string[],
    year: number,
    seasons: number,
  ) {
    this.season = firstSeasonOf(year)
    this.end = this.season + seasons
    this.pawns = PAWNS_A_YEAR * this.theory
  }

  /** A talisman comes first. He keeps so many lesser items, and any other seasons' work goes to others. */
  work(kept: number): string {
    const hadTalisman = Boolean(this.talisman)
    if (!hadTalisman) this.makeTalisman()
    const owned = (): number =>
      [...this.life.world.state.devices.values()].filter(({ kind }) => kind === 'lesser').length
    if (hadTalisman && owned() < kept) this.makeLesser()
    while (this.instil() || this.openFurther());
    while (owned() < kept && this.makeLesser());
    return listed(this.made) || 'Items for sale or service'
  }

  private get theory(): number {
    return scoreInUse(this.life.world.rules, this.life.who, MAGIC_THEORY).value
  }

  private get talisman(): DeviceEntry | undefined {
    return talismanOf(this.life.world.state, this.life.who)
  }

  /** Does the work if it is sound, and the year has the seasons and the vis for it. */
  private does(work: Work): boolean {
    if (this.season >= this.end) return false
    const { account, effects } = this.life.propose(work, this.season)
    const seasons = 1 + (account.seasonsLeft ?? 0)
    const pawns = effects.reduce((sum, one) => sum - (one.op === 'vis' ? one.by : 0), 0)
    const isSound = account.warnings.every(({ id }) => ARTS.some((art) => id === overdrawn(art)))
    if (!isSound || this.season + seasons > this.end || pawns > this.pawns) return false
    this.pawns -= pawns
    for (let left = seasons; left; left--) this.life.work(work, this.season++)
    return true
  }

  /** His known spells that no item of his has yet, the strongest of his favoured Arts first. */
  private effects(): z.input<typeof Power>[] {
    const { who, world } = this.life
    const used = new Set(
      [...world.state.devices.values()].flatMap(({ powers }) => powers.map(({ spell }) => spell.name)),
    )
    const appeal = ({ technique, form, level }: Spell): number =>
      level + 10 * [technique, form].filter((art) => this.favours.includes(art)).length
    const spells = [...who.spells.values()].filter(
      ({ name, ritual, form }) => !ritual && form !== 'Vim' && !used.has(name),
    )
    return shuffled(this.random, spells)
      .slice(0, TRIES)
      .sort((a, b) => appeal(b) - appeal(a))
      .map((spell) => ({
        spell,
        uses: oneOf(this.random, ['thrice', 'six', 'twelve'] as const),
        ...(['Voice', 'Sight'].includes(spell.range ?? '') &&
          (['Perdo', 'Rego'].includes(spell.technique) || spell.duration === 'Momentary') && {
            penetration: 10,
          }),
      }))
  }

  private makeTalisman(): void {
    const { who, world } = this.life
    const ornament = ORNAMENTS[this.favours.find(isForm) ?? 'Vim']
    const isOpened =
      this.end - this.season >= 2 &&
      [...shuffled(this.random, [STAFF, RING, KNIFE]), WAND].some(([noun, part, shape]) =>
        this.does({
          kind: 'openItem',
          who: who.id,
          name: `Talisman ${noun}`,
          parts: [part],
          shapes: [shape, ornament],
        }),
      )
    const item = [...world.state.devices.keys()].at(-1)
    if (isOpened && item && this.does({ kind: 'attune', who: who.id, item })) this.made.push('Talisman')
  }

  /** The strongest of the talisman's bonuses to which it is not yet attuned. */
  private nextAttunement([, { shapes, attunements }]: DeviceEntry): string[] {
    return shapeBonuses(this.life.world)
      .filter(({ shape, name }) => shapes.includes(shape) && !attunements.some((one) => one.name === name))
      .sort((a, b) => b.bonus - a.bonus)
      .slice(0, 1)
      .map(({ name }) => name)
  }

  private instil(): boolean {
    const { talisman } = this
    if (!talisman || talisman[1].powers.length >= MOST_IN_TALISMAN) return false
    const work = {
      kind: 'instil' as const,
      who: this.life.who.id,
      item: talisman[0],
      attunements: this.nextAttunement(talisman),
    }
    const power = this.effects().find((one) => this.does({ ...work, power: one }))
    if (power) this.made.push(`${power.spell.name} in the talisman`)
    return Boolean(power)
  }

  private openFurther(): boolean {
    const { talisman, life } = this
    if (!talisman) return false
    const [, device] = talisman
    const pawns = Math.min(
      2 * this.theory,
      this.pawns,
      talismanCapacity(life.world, life.who).value - device.capacity,
    )
    const isCramped = device.capacity - pawnsInvested(device) < 4 && device.powers.length < MOST_IN_TALISMAN
    const isDone =
      isCramped &&
      pawns > 0 &&
      this.does({ kind: 'openTalisman', who: life.who.id, pawns, attunements: this.nextAttunement(talisman) })
    if (isDone) this.made.push('Talisman opened further')
    return isDone
  }

  private makeLesser(): boolean {
    const [noun, part] = oneOf(this.random, [WAND, RING, KNIFE, AMULET])
    const named = ({ name }: { name: string }): string =>
      `${capitalised(noun)} of ${name.replace(/^The /, 'the ')}`.slice(0, 200)
    const power = this.effects().find((one) =>
      this.does({ kind: 'lesser', who: this.life.who.id, name: named(one.spell), parts: [part], power: one }),
    )
    if (power) this.made.push(named(power.spell))
    return Boolean(power)
  }
}
